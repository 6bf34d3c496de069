#!/usr/bin/env python3
"""A limit hold'em bot that speaks the ACPC protocol. Try: alphapo match exec:examples/acpc_bot.py random"""

import socket
import sys

RAISE_CAPS = (3, 4, 4, 4)


def choose(position: int, betting: str, cards: str) -> str | None:
    """Returns "f", "c" or "r", or None when it is not our turn."""
    rounds = betting.split("/")
    street, actions = len(rounds) - 1, rounds[-1]
    finished = actions.endswith("f") or (len(actions) > 1 and actions.endswith("c"))
    first = 1 if street == 0 else 0  # position 1 is the dealer, and opens before the flop only
    if finished or (first + len(actions)) % 2 != position:
        return None

    holes, *board = cards.split("/")
    own, shared = holes.split("|")[position][::2], "".join(board)[::2]  # the ranks alone
    if own[0] == own[1] or any(rank in shared for rank in own):
        return "r" if actions.count("r") < RAISE_CAPS[street] else "c"
    return "f" if street == 3 and actions.endswith("r") and "A" not in own else "c"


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
