"""Checks the rules of docs/architecture.md on headers and namespaces that the compiler cannot."""

import re
import sys
from collections.abc import Iterator
from pathlib import Path

ROOT = Path(__file__).resolve().parent.parent
LIBRARIES = ("base", "poker", "data", "model", "solver", "bot", "eval", "train")
PROGRAMS = ("app", "python")
# Installed headers name these types, so they have to be in alphapo itself.
NAMED_IN_PUBLIC = {"ForwardPass", "SizedTables", "StrategyTables"}

INCLUDE = re.compile(r'^#include "alphapo/(\w+)/(\w+)/', re.MULTILINE)
NAMESPACE_OR_TYPE = re.compile(
    r"^namespace (?P<namespace>alphapo[\w: ]*) \{"
    r"|^(?:struct|class|enum class|enum) (?:alignas\(\w+\) )?(?P<type>\w+)(?: final)?(?: : .*)? \{",
    re.MULTILINE,
)


def files_of(folder: str, pattern: str) -> list[Path]:
    return sorted(path.relative_to(ROOT) for path in (ROOT / folder).rglob(pattern))


def is_installed(header: Path) -> bool:
    return len(header.parts) == 2 and header.parts[0] in LIBRARIES and header.suffix == ".h"


def may_include(file: Path, library: str, folder: str) -> bool:
    owner = file.parts[0]
    if is_installed(file):
        return False
    if owner in PROGRAMS:
        return library in PROGRAMS or (library, folder) in {("base", "detail"), ("train", "torch")}
    return library == owner or folder == "detail"


def wrong_includes() -> Iterator[str]:
    for owner in LIBRARIES + PROGRAMS:
        for file in files_of(owner, "*.h") + files_of(owner, "*.cpp"):
            for library, folder in INCLUDE.findall((ROOT / file).read_text()):
                if not may_include(file, library, folder):
                    yield f"{file} may not include from {library}/{folder}/"


def types_of(header: Path) -> Iterator[tuple[str, str]]:
    namespace = ""
    for found in NAMESPACE_OR_TYPE.finditer((ROOT / header).read_text()):
        if found["namespace"]:
            namespace = found["namespace"]
        else:
            yield namespace, found["type"]


def wrong_types() -> Iterator[str]:
    homes: dict[tuple[str, str], Path] = {}
    for owner in LIBRARIES + PROGRAMS:
        for header in files_of(owner, "*.h"):
            if is_installed(header) and "inline " + owner in (ROOT / header).read_text():
                yield f"{header} is installed, so it may not name the library's private namespace"
            for namespace, name in types_of(header):
                if namespace == "alphapo" and not is_installed(header) and name not in NAMED_IN_PUBLIC:
                    yield f"{header} is private, so {name} belongs in the namespace of {owner}"
                home = homes.setdefault((namespace, name), header)
                if home != header:
                    yield f"{home} and {header} both define {name} in {namespace}"


if __name__ == "__main__":
    sys.exit("\n".join([*wrong_includes(), *wrong_types()]) or 0)
