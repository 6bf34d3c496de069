"""A bot that says it is fixed, but draws its own moves, must not have its draws taken for its chances."""

import random

import pytest

import alphapo


class Gambler(alphapo.Bot):
    fixed = True

    def __init__(self):
        self.draws = random.Random(1)

    def act(self, view):
        return self.draws.choice(list(view.legal))


class Bluffer(Gambler):
    """Draws only with one hand."""

    def act(self, view):
        return super().act(view) if view.hole == "7h2c" else "call"


class Sizer(Gambler):
    """Draws only the size of its raise."""

    def act(self, view):
        return ("raise", view.raise_to(self.draws.choice([0.5, 1]))) if view.history == "" else "call"


class Mixer(alphapo.Bot):
    fixed = True

    def act(self, view):
        return {move: 1 / len(view.legal) for move in view.legal}


@pytest.mark.parametrize(
    "bot, table",
    [
        (Gambler, dict(game="kuhn")),
        (Gambler, dict(game="limit", seats=3)),
        (Bluffer, dict(game="limit")),
        (Sizer, dict(game="no-limit")),
    ],
)
def test_export_refuses_it_and_keeps_the_earlier_file(tmp_path, bot, table):
    out = tmp_path / "policy.csv"
    out.write_text("earlier")
    with pytest.raises(alphapo.Error, match="answered one situation in two ways"):
        alphapo.export(bot, out, **table)
    assert out.read_text() == "earlier"


def test_aivat_and_search_refuse_it():
    with pytest.raises(alphapo.Error, match="Gambler has fixed = True, but answered"):
        alphapo.match(Gambler, "call", game="leduc", hands=100, reduce="aivat")
    with pytest.raises(alphapo.Error, match="Gambler has fixed = True, but answered"):
        alphapo.match(alphapo.Search(Gambler), "call", game="leduc", hands=100)


def test_a_chart_says_that_it_shows_draws():
    assert alphapo.decide(Gambler, chart=True).sampled
    assert not alphapo.decide(Mixer, chart=True).sampled


def test_a_bot_that_gives_its_chances_is_taken(tmp_path):
    assert alphapo.export(Mixer, tmp_path / "policy.csv", game="kuhn").rows == 12
    assert alphapo.match(alphapo.Search(Mixer), Mixer, game="leduc", hands=4, reduce="aivat").hands == 4


def test_a_quiz_says_that_it_scores_draws(source):
    assert alphapo.quiz(Gambler, source / "examples/quiz.csv").sampled
    assert not alphapo.quiz(Mixer, source / "examples/quiz.csv").sampled


def test_a_review_says_that_the_coach_drew(tmp_path):
    log = tmp_path / "hands.log"
    alphapo.match("call", "raise", hands=10, log=log)
    leaks = alphapo.review(log, coach=Gambler).leaks
    assert leaks and all(leak.sampled for leak in leaks)
    assert not any(leak.sampled for leak in alphapo.review(log, coach="fold").leaks)
