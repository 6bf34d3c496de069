import doctest
import re

import alphapo


def run_page(page):
    names = {}
    for block in re.findall(r"```python\n(.*?)```", page.read_text(), re.DOTALL):
        exec(block, names)
    return names


def test_the_first_bot_learns_leduc(source):
    names = run_page(source / "docs" / "first-bot.md")
    assert names["against_random"].mbb_per_hand > 5 * names["against_random"].ci95
    assert names["leak"].chips_per_hand < 0.5  # it starts from uniform play, which gives away 2.37


def test_the_examples_of_the_python_page_run(source, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    assert run_page(source / "docs" / "python.md")["observations"].shape == (1024, 246)


def test_the_examples_in_docstrings_hold():
    runner = doctest.DocTestRunner()
    for documented in (alphapo, alphapo.equity):
        runner.run(doctest.DocTestParser().get_doctest(documented.__doc__, dict(vars(alphapo)), "example", None, 0))
    assert runner.summarize() == (0, 3)
