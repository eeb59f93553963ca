"""Plays random games of chess with oddboard and with python-chess: checks that they agree at every
ply, and compares their speed.

Usage: python crates/python/benches/random_play.py [GAMES]
"""

import random
import sys
import time

import chess
import oddboard


def check(games: int) -> int:
    """The number of plies, at each of which the moves, their texts and the position agree."""
    rng = random.Random(1)
    plies = 0
    for _ in range(games):
        ours = oddboard.Board("chess")
        theirs = chess.Board()
        while not ours.is_game_over():
            assert not any([theirs.is_game_over(), theirs.is_fifty_moves(), theirs.is_repetition()])
            assert set(ours.legal_moves) == {move.uci() for move in theirs.legal_moves}
            move = ours.push(rng.choice(ours.legal_moves))
            assert move.san() == theirs.san_and_push(chess.Move.from_uci(move.uci()))
            assert (ours.fen(), ours.is_check()) == (theirs.fen(), theirs.is_check())
            plies += 1
        # python-chess leaves these two draws to be claimed.
        is_drawn = {"fifty-moves": theirs.is_fifty_moves, "repetition": theirs.is_repetition}
        outcome = ours.outcome()
        if outcome.reason in is_drawn:
            assert is_drawn[outcome.reason]()
        else:
            assert ours.result() == theirs.result()
    return plies


def plies_a_second(library, games: int) -> float:
    """The same loop for both libraries, by CPU time."""
    rng = random.Random(1)
    plies = 0
    began = time.process_time()
    for _ in range(games):
        board = library.Board()
        while not board.is_game_over():
            board.push(rng.choice(list(board.legal_moves)))
            plies += 1
    return plies / (time.process_time() - began)


if __name__ == "__main__":
    games = int(sys.argv[1]) if sys.argv[1:] else 1000
    ours = plies_a_second(oddboard, games)
    theirs = plies_a_second(chess, games)
    print(f"oddboard {ours:,.0f} plies a second, python-chess {theirs:,.0f}: {ours / theirs:.1f}x")
    print(f"{games} games agree, in {check(games):,} plies")
