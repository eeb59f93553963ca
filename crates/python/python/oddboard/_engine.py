"""The engine."""

import os
from dataclasses import dataclass
from pathlib import Path

from ._core import Board, Move, Searcher
from ._errors import Error, check_count
from ._values import Analysis

MOST_NETWORK_BYTES = 16 << 20
MOST_SECONDS = 30 * 24 * 3600


@dataclass(frozen=True, kw_only=True)
class Limit:
    """When a search ends: at the first of these that it reaches."""

    time: float | None = None
    """In seconds."""
    depth: int | None = None
    nodes: int | None = None

    def __post_init__(self) -> None:
        if self.time is not None and not 0 <= self.time <= MOST_SECONDS:
            raise Error(f"time is from 0 to {MOST_SECONDS} seconds, not {self.time!r}")
        if self.depth is not None:
            check_count("depth", self.depth, 1, 1000)
        if self.nodes is not None:
            check_count("nodes", self.nodes, 1)


class Engine:
    """The engine of every game, at one level: `beginner`, `easy`, `medium`, `hard`, `club`,
    `expert`, `master` or `max`. It keeps its hash table until it is asked about another game.

    `tables` is a folder of endgame tables, and `network` one that was trained for the game of an
    .ini file. A search lets other threads run, and Ctrl-C stops it.
    """

    def __init__(
        self,
        level: str = "max",
        *,
        threads: int = 1,
        hash_mb: int = 16,
        tables: str | os.PathLike[str] | None = None,
        network: str | os.PathLike[str] | None = None,
    ) -> None:
        check_count("threads", threads, 1, 256)
        check_count("hash_mb", hash_mb, 1, 65536)
        weights = None if network is None else read_weights(network)
        self._searcher = Searcher(level, threads, hash_mb, tables, weights)

    def play(self, board: Board, limit: Limit | None = None, *, seed: int = 0) -> Move:
        """Chooses one of the board's allowed moves, and leaves the board as it is.

        With no limit it takes a second at most. `seed` decides the mistakes of weak levels.
        """
        best = self._search(board, limit, 1, seed, after_roll=True).best
        if best is None:
            raise Error("there is no legal move")
        return best

    def analyse(
        self, board: Board, limit: Limit | None = None, *, multipv: int = 1, seed: int = 0
    ) -> Analysis:
        """Finds the best `multipv` lines. In a game with a die, it searches before the roll."""
        return self._search(board, limit, multipv, seed, after_roll=False)

    def forget(self) -> None:
        """Drops what earlier searches have learned, for a new game."""
        self._searcher.forget()

    def _search(
        self, board: Board, limit: Limit | None, multipv: int, seed: int, *, after_roll: bool
    ) -> Analysis:
        check_count("multipv", multipv, 1, 65536)
        check_count("seed", seed, 0)
        if limit is None or limit == Limit():
            limit = Limit(time=1)
        return self._searcher.search(board, limit, multipv, seed, after_roll)


def read_weights(path: str | os.PathLike[str]) -> bytes:
    """The contents of a network's file, or one of tuned tables."""
    with Path(path).open("rb") as file:
        contents = file.read(MOST_NETWORK_BYTES + 1)
    if len(contents) > MOST_NETWORK_BYTES:
        raise Error(f"{path}: it is larger than 16 MiB")
    return contents
