"""Runs clang-tidy on every unit of a finished Ninja build, except those whose inputs have already passed.

A pass is remembered under a hash of the tool, its settings, the compile command and every file that the compiler read.
Paths do not enter the hash, so a fresh clone reuses the passes of the last one.
"""

import functools
import hashlib
import json
import os
import re
import subprocess
import sys
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

ROOT = Path(__file__).resolve().parent.parent
PASSES = Path(os.environ.get("XDG_CACHE_HOME", Path.home() / ".cache")) / "alphapo" / "tidy"


def output_of(*command: str) -> str:
    return subprocess.run(command, check=True, capture_output=True, text=True).stdout


@functools.cache
def digest(path: Path) -> str:
    # A folder's unit lists its files by their full paths.
    return hashlib.sha256(path.read_bytes().replace(bytes(ROOT), b"")).hexdigest()


def is_generated(source: Path, build: Path) -> bool:
    """Such as an embedded model. CMake also writes each folder's unit, but that is made of our own files."""
    return build in source.parents and source.parent.name != "Unity"


def inputs_by_object(build: Path) -> dict[str, list[Path]]:
    inputs = {}
    for entry in output_of("ninja", "-C", str(build), "-t", "deps").strip().split("\n\n"):
        head, *lines = entry.splitlines()
        inputs[head.partition(": #deps")[0]] = [build / line.strip() for line in lines]
    return inputs


def check(build: Path, source: Path, mark: Path) -> bool:
    options = ["--quiet", f"--header-filter=^{re.escape(str(ROOT))}/", "--extra-arg=-Wno-unknown-warning-option"]
    command = ["clang-tidy", "-p", str(build), *options, str(source)]
    result = subprocess.run(command, capture_output=True, text=True)
    if result.returncode == 0:
        mark.touch()
    else:
        print(result.stdout or result.stderr, flush=True)
    return result.returncode == 0


def main() -> int:
    build = Path(sys.argv[1]).resolve()
    inputs = inputs_by_object(build)
    version = output_of("clang-tidy", "--version").partition("Host CPU")[0]
    PASSES.mkdir(parents=True, exist_ok=True)

    marks = {}
    for entry in json.loads((build / "compile_commands.json").read_text()):
        source, command = Path(entry["file"]), entry["command"]
        if is_generated(source, build):
            continue
        settings = [path for folder in source.parents if (path := folder / ".clang-tidy").exists()]
        read = inputs[command.partition(" -o ")[2].split()[0]] + settings + [Path(__file__)]
        key = [version, command.replace(str(ROOT), ""), *sorted(set(map(digest, read)))]
        marks[source] = PASSES / hashlib.sha256("\n".join(key).encode()).hexdigest()

    due = [source for source, mark in marks.items() if not mark.exists()]
    with ThreadPoolExecutor(os.cpu_count()) as pool:
        failed = list(pool.map(lambda source: check(build, source, marks[source]), due)).count(False)
    print(f"clang-tidy: {len(due)} units checked, {len(marks) - len(due)} unchanged, {failed} with findings")
    return 1 if failed else 0


if __name__ == "__main__":
    sys.exit(main())
