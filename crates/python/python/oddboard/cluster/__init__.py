"""Matches and self-play on Dask. They need the extra `oddboard[cluster]`.

Each job depends on the seed and its own number alone, and the results are merged in order. So at
fixed nodes the games are the same however many workers play them, and whichever of them are lost.
"""

from .._values import Standings
from ._match import Match
from ._selfplay import SelfPlay

__all__ = ["Match", "SelfPlay", "Standings"]
