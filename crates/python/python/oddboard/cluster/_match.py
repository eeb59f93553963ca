"""A match between two engines. One job is one pair of games."""

import os
from collections.abc import Callable
from contextlib import closing
from dataclasses import KW_ONLY, dataclass, field

from .._core import Board, Contest, play_pair
from .._engine import Limit
from .._errors import check_count
from .._values import Standings
from ._dask import Cluster, connected, in_order


@dataclass(frozen=True)
class Match:
    """Pairs of games from `board`, in which each engine has each side of one opening.

    The engines, and the other texts, are written as for `oddboard match`: `"hard"`,
    `"max nodes=5000"` or `"uci:stockfish"`. A program has to be on every worker.
    """

    board: Board
    first: str
    """The engine whose score is reported."""
    second: str
    _: KW_ONLY
    games: int = 100
    """It is rounded up to whole pairs."""
    limit: Limit = field(default_factory=Limit)
    """For each move of an engine that has no limit of its own."""
    clock: str | None = None
    seed: int = 0
    sprt: str | None = None
    """Two Elo differences, such as `"0,10"`. The match ends once a test between them is decided."""
    opening_plies: int = 8
    opening_balance: int = 80
    resign: str | None = None
    draw: str | None = None
    max_plies: int = 2000

    def __post_init__(self) -> None:
        check_count("games", self.games, 1, 2**32 - 1)
        check_count("seed", self.seed, 0)
        check_count("opening_plies", self.opening_plies, 0, 255)
        check_count("opening_balance", self.opening_balance, 0, 2**32 - 1)
        check_count("max_plies", self.max_plies, 0, 50_000)

    def run(
        self,
        cluster: Cluster = None,
        *,
        pgn: str | os.PathLike[str] | None = None,
        observe: Callable[[Standings], object] = lambda _: None,
    ) -> Standings:
        """Plays the match. In their order, the games are added to `pgn` and told to `observe`."""
        contest = Contest(self, pgn)
        openings = enumerate(iter(contest.next_opening, None))
        jobs = ((self, pair, opening) for pair, opening in openings)
        with connected(cluster) as client, closing(in_order(client, play_pair, jobs)) as pairs:
            for record, summary in (game for pair in pairs for game in pair):
                standings = contest.add(record, summary)
                observe(standings)
                if standings.sprt is not None:
                    break
        return standings
