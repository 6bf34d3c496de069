#!/usr/bin/env python3
"""A hold'em bot that speaks the ACPC protocol. Try: alphapo match exec:examples/acpc_bot.py random

It plays limit and no-limit with any number of seats, if all stacks are equal. The dealer does not say which game it
deals. AlphaPo takes a bare "r" as the least raise in every game. ACPC's own dealer wants an amount in no-limit, so for
that dealer set the environment variable STACK to the chips that each player starts with.
"""

import os
import re
import socket
import sys

RAISE_CAPS = (3, 4, 4, 4)
BIG_BLIND = 100  # of no-limit
STACK = int(os.environ.get("STACK", 0))


def seat_to_act(seats: int, rounds: list[str]) -> int | None:
    """Follows the betting round the table. Returns None once nobody has to act."""
    players = list(range(seats))  # those who have not folded
    waiting: list[int] = []
    for street, moves in enumerate(rounds):
        first = 0 if street > 0 else min(seats - 1, 2)  # before the flop, the seat after the big blind opens
        waiting = sorted(players, key=lambda seat: (seat - first) % seats)
        for move in re.findall("[fcr]", moves):
            mover = waiting.pop(0)
            if move == "f":
                players.remove(mover)
            elif move == "r":
                waiting = sorted(players, key=lambda seat: (seat - mover) % seats)[1:]
    return waiting[0] if waiting and len(players) > 1 else None


def raise_if_allowed(rounds: list[str]) -> str:
    totals = [int(total) for total in re.findall(r"\d+", "/".join(rounds))]
    # In no-limit a raise may be all-in, after which nobody may raise. So there it only opens the betting.
    cap = 1 if totals else RAISE_CAPS[len(rounds) - 1]
    if rounds[-1].count("r") >= cap:
        return "c"
    return f"r{min(STACK, 3 * max(totals, default=BIG_BLIND))}" if STACK else "r"


def choose(position: int, betting: str, cards: str) -> str | None:
    """Returns "f", "c" or a raise, or None when it is not our turn."""
    rounds = betting.split("/")
    holes, *board = cards.split("/")
    hands = holes.split("|")
    showdown = any(hand for seat, hand in enumerate(hands) if seat != position)
    if showdown or seat_to_act(len(hands), rounds) != position:
        return None

    own = hands[position][::2]  # the ranks alone
    shared = "".join(board)[::2]
    if own[0] == own[1] or any(rank in shared for rank in own):
        return raise_if_allowed(rounds)
    faces_a_river_bet = len(rounds) == 4 and "r" in rounds[-1]
    return "f" if faces_a_river_bet and "A" not in own else "c"


def main() -> None:
    with socket.create_connection((sys.argv[1], int(sys.argv[2]))) as dealer:
        dealer.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, 1)
        dealer.sendall(b"VERSION:2.0.0\r\n")
        for line in dealer.makefile():
            if not line.startswith("MATCHSTATE:"):
                continue
            state = line.strip()
            _, position, _, betting, cards = state.split(":")
            if action := choose(int(position), betting, cards):
                dealer.sendall(f"{state}:{action}\r\n".encode())


if __name__ == "__main__":
    main()
