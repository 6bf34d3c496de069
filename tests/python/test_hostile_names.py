"""A name stays text, wherever it is written."""

import csv
import json
import os
import re
from xml.etree import ElementTree

import pytest

import alphapo

UNPRINTABLE = re.compile("[\x00-\x09\x0b-\x1f\x7f-\x9f\u2028\u202e\ufdd0\ufffe\uffff]")
NAME = "a\x1b[2J\x07\x7f\x9b\u2028\u202e\ufdd0\ufffe\uffff<&\"é"
SHOWN = r'a\x1b[2J\x07\x7f\x9b\u2028\u202e\ufdd0\ufffe\uffff<&"é'
BOT = "import alphapo\nclass B(alphapo.Bot):\n    def act(self, view): return 'call'"


def check_files(folder):
    """Each file must be UTF-8 with nothing unprintable, and each chart must be XML."""
    files = [path for path in folder.rglob("*") if path.is_file()]
    assert {".svg", ".csv", ".html"} <= {path.suffix for path in files}
    for path in files:
        assert not UNPRINTABLE.search(path.read_bytes().decode()), path
        if path.suffix == ".svg":
            ElementTree.parse(path)


@pytest.mark.parametrize("work, log", [("match", "hands.log"), ("match", "hands.phhs"), ("tournament", None)])
def test_a_bots_name_reaches_no_output_raw(command, tmp_path, work, log):
    file = NAME + os.fsdecode(b"\xff\xed\xa0\x80.py")
    (tmp_path / file).write_text(BOT)
    (tmp_path / "out").mkdir()
    words = [work, f"py:{file}:B", "random", "--hands", 20, "--figures", "out", "--report", "out/page.html"]
    words += ["--log", f"out/{log}"] if log else []
    for form in ([], ["--json"]):
        status, out, err = command(*words, *form)
        assert status == 0 and not UNPRINTABLE.search(out + err)
    assert json.dumps(NAME)[1:-1] in json.dumps(json.loads(out))
    check_files(tmp_path / "out")
    if log:
        assert len(alphapo.read_hands(tmp_path / "out" / log)) == 20
        return
    tables = [csv.reader(path.read_text(encoding="utf-8").splitlines()) for path in tmp_path.glob("out/*.csv")]
    assert any(SHOWN + r"\xff\xed\xa0\x80" in row[0] for table in tables for row in table)


def test_a_players_name_reaches_no_chart_raw_and_survives_phh(tmp_path):
    hand = alphapo.Hand(history="rf").phh().replace('"p1"', json.dumps(NAME), 1)
    (tmp_path / "hands.phhs").write_text(f"[1]\n{hand}\n[2]\n{hand}")
    (tmp_path / "out").mkdir()
    result = alphapo.review(tmp_path / "hands.phhs", figures=tmp_path / "out", report=tmp_path / "out" / "page.html")
    assert SHOWN in repr(result)
    check_files(tmp_path / "out")

    written = alphapo.read_hands(tmp_path / "hands.phhs")[0].phh()
    assert not UNPRINTABLE.search(written)
    (tmp_path / "again.phh").write_text(written, encoding="utf-8")
    assert alphapo.read_hands(tmp_path / "again.phh")[0].names[0] == NAME


def test_an_error_shows_a_files_name_written_out():
    with pytest.raises(alphapo.Error, match=re.escape(SHOWN)):
        alphapo.replay(NAME + ".phh")
    with pytest.raises(alphapo.Error, match=re.escape(SHOWN)):
        alphapo.Classifier(NAME)
