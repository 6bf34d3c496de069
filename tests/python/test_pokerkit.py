"""PokerKit as a judge of our rules, both ways, over random tables. docs/formats.md lists where the two differ."""

import random
from dataclasses import dataclass

import pytest

import alphapo

pokerkit = pytest.importorskip("pokerkit")

pytestmark = pytest.mark.filterwarnings("ignore")

HANDS = 160
BLIND = 10
STRUCTURES = ["limit", "pot-limit", "no-limit"]
DECK = [rank + suit for rank in "23456789TJQKA" for suit in "cdhs"]
# Everything but the cards and the decisions.
AUTOMATIONS = tuple(
    automation
    for automation in pokerkit.Automation
    if automation.name not in ("HOLE_DEALING", "BOARD_DEALING", "CARD_BURNING")
)


@dataclass
class Table:
    """In PHH's order, which heads-up has the button's forced bets first."""

    structure: str
    antes: list[int]
    blinds: list[int]
    stacks: list[int]
    trims_antes: bool

    def has_short_blind(self) -> bool:
        stacks = self.stacks[::-1] if len(self.stacks) == 2 else self.stacks
        return any(0 < blind > stack - ante for ante, blind, stack in zip(self.antes, self.blinds, stacks))

    def header(self) -> str:
        limit = self.structure == "limit"
        lines = ["variant = 'FT'", f"small_bet = {BLIND}", f"big_bet = {2 * BLIND}", "_max_raises = [4, 4, 4, 4]"]
        if not limit:
            lines = ["variant = 'NT'", f"min_bet = {BLIND}", f"_game = '{self.structure}'"]
        lines += [
            f"ante_trimming_status = {str(self.trims_antes).lower()}",
            f"antes = {self.antes}",
            f"blinds_or_straddles = {self.blinds}",
            f"starting_stacks = {self.stacks}",
        ]
        return "\n".join(lines) + "\n"

    def pokerkit_game(self):
        posts = (AUTOMATIONS, self.trims_antes, self.antes, self.blinds)
        if self.structure == "limit":
            return pokerkit.FixedLimitTexasHoldem(*posts, BLIND, 2 * BLIND)
        return (PotLimitHoldem if self.structure == "pot-limit" else pokerkit.NoLimitTexasHoldem)(*posts, BLIND)


class PotLimitHoldem(pokerkit.NoLimitTexasHoldem):
    betting_structure = pokerkit.BettingStructure.POT_LIMIT


def random_table(rng: random.Random, structure: str, seats: int) -> Table:
    blinds = [BLIND // 2, BLIND] + [0] * (seats - 2)
    if seats > 3 and rng.random() < 0.4:
        blinds[2] = 2 * BLIND
    big_blind_ante = [0, BLIND] + [0] * (seats - 2)
    antes = rng.choice([[0] * seats, [2] * seats, big_blind_ante])
    stacks = [rng.randint(1, rng.choice([4, 12, 12, 60]) * BLIND) for _ in range(seats)]
    return Table(structure, antes, blinds, stacks, trims_antes=antes is not big_blind_ante and rng.random() < 0.5)


def random_tables(structure: str) -> list[Table]:
    rng = random.Random(structure)
    return [random_table(rng, structure, 2 + hand % 8) for hand in range(HANDS)]


def pokerkit_plays(table: Table, rng: random.Random, passive: bool = False) -> tuple[str, list[int]]:
    """Gives a random hand as PHH, and its payoffs."""
    game = table.pokerkit_game()
    state = game(table.stacks, len(table.stacks))
    deck = rng.sample(DECK, len(DECK))
    while state.status:
        draw = rng.random()
        if state.can_burn_card("??"):
            state.burn_card("??")
        elif state.can_deal_hole():
            state.deal_hole(deck.pop())
        elif state.can_deal_board():
            state.deal_board("".join(deck.pop() for _ in range(state.board_dealing_count)))
        elif draw < 0.35 and not passive and state.can_complete_bet_or_raise_to():
            least = state.min_completion_betting_or_raising_to_amount
            most = state.max_completion_betting_or_raising_to_amount
            state.complete_bet_or_raise_to(rng.choice([least, least, most, rng.randint(least, most)]))
        elif draw > 0.75 and state.checking_or_calling_amount:
            state.fold()
        else:
            state.check_or_call()
    variant = pokerkit.NoLimitTexasHoldem(AUTOMATIONS, False, 0, table.blinds, BLIND)
    actions = pokerkit.HandHistory.from_game_state(variant, state, compression_status=False).actions
    return f"{table.header()}actions = {actions}\nfinishing_stacks = {state.stacks}\n", list(state.payoffs)


def read_all(tmp_path, texts: list[str]) -> list[alphapo.Hand]:
    path = tmp_path / "hands.phhs"
    path.write_text("".join(f"[{place}]\n{text}" for place, text in enumerate(texts)))
    return alphapo.read_hands(path)


def may_face_part_of_a_bet(hand: alphapo.Hand) -> bool:
    """In limit, half a bet reopens the betting for us, and only a whole one for PokerKit."""
    someone_is_all_in = 0 in hand.stacks
    return someone_is_all_in and 0 < hand.to_call < (BLIND if hand.street < 2 else 2 * BLIND)


def we_play(table: Table, game: alphapo.Game, number: int, rng: random.Random) -> alphapo.Hand:
    hand = alphapo.Hand(game, number=number)
    while not hand.finished:
        legal = hand.legal
        draw = rng.random()
        houses_differ = table.structure == "limit" and may_face_part_of_a_bet(hand)
        if draw < 0.35 and legal.min_raise_to and not houses_differ:
            least, most = legal.min_raise_to, legal.max_raise_to
            hand.play("raise", rng.choice([least, least, most, rng.randint(least, most)]))
        else:
            hand.play("fold" if draw > 0.75 and legal.fold else "call")
    return hand


def pokerkit_follows(table: Table, text: str) -> list[int]:
    """Gives PokerKit's payoffs for a hand of ours, in which it must take every move."""
    history = pokerkit.HandHistory.loads(text)
    if table.structure == "pot-limit":
        history.game_types = {"NT": PotLimitHoldem}
    steps = list(history.state_actions)
    assert [action for _, action in steps if action] == history.actions
    state = steps[-1][0]
    assert not state.status
    assert sum(isinstance(operation, pokerkit.Folding) for operation in state.operations) == text.count(" f'")
    return list(state.payoffs)


@pytest.mark.parametrize("structure", STRUCTURES)
def test_we_settle_pokerkits_hands_as_it_does(structure, tmp_path):
    rng = random.Random(1)
    texts, payoffs = zip(*(pokerkit_plays(table, rng) for table in random_tables(structure)))
    hands = read_all(tmp_path, list(texts))
    assert {hand.number for hand in hands} == set(range(HANDS))
    for hand in hands:
        assert list(hand.payoffs) == payoffs[hand.number], texts[hand.number]


@pytest.mark.parametrize("structure", STRUCTURES)
def test_pokerkit_settles_our_hands_as_we_do(structure, tmp_path):
    rng = random.Random(2)
    tables = [table for table in random_tables(structure) if not table.has_short_blind()]
    # Only a history gives Python a game with antes. Where nobody raises, it has our own rules.
    games = [hand.game for hand in read_all(tmp_path, [pokerkit_plays(table, rng, True)[0] for table in tables])]
    assert len(games) == len(tables) > HANDS // 2
    for number, (table, game) in enumerate(zip(tables, games)):
        hand = we_play(table, game, number, rng)
        theirs = pokerkit_follows(table, hand.phh())
        if theirs != list(hand.payoffs):  # only the odd chips of a split pot may differ
            winners = sum(payoff > -put_in for payoff, put_in in zip(hand.payoffs, hand.committed))
            assert theirs == pytest.approx(hand.payoffs, abs=winners - 1), hand.phh()


def test_pokerkit_follows_converted_hands_even_one_that_was_run_twice(source, tmp_path):
    converted = alphapo.convert(source / "tests" / "fixtures" / "sites", out=tmp_path / "hands.phhs")
    assert "# again: " in (tmp_path / "hands.phhs").read_text()
    with open(tmp_path / "hands.phhs", "rb") as file:
        endings = [list(history)[-1] for history in pokerkit.HandHistory.load_all(file)]
    assert [state.status for state in endings] == [False] * converted.hands
