"""Results that are plain data. The compiled module makes them."""

from dataclasses import dataclass, field
from typing import Final, Literal, TypeAlias

from ._core import Move

WHITE: Final = "white"
BLACK: Final = "black"

Player: TypeAlias = Literal["white", "black"] | int
"""A side or, in a game without sides such as the Wheel, a player's number from 1."""


@dataclass(frozen=True)
class Outcome:
    """How a game ended. `str` gives a sentence."""

    winner: Player | None
    """`None` for a draw."""
    reason: str
    """Such as `checkmate`, `stalemate`, `repetition`, `fifty-moves` or `dead-position`."""
    text: str = field(repr=False)

    def __str__(self) -> str:
        return self.text


@dataclass(frozen=True)
class Piece:
    """What stands on a square."""

    owner: Player
    letter: str
    name: str
    count: int
    """More than one only in a player's hand."""


@dataclass(frozen=True)
class Score:
    """How good a position is for the player to move. `str` gives `+0.35`, `#2` or `61.0%`."""

    cp: int | None
    """Hundredths of a pawn, if the score is counted in those."""
    mate: int | None
    """The moves to a forced win, if there is one; to a loss if negative or zero."""
    win: float
    """The chance of winning, from 0 to 1, with a draw as half."""
    text: str = field(repr=False)

    def __str__(self) -> str:
        return self.text


@dataclass(frozen=True)
class Line:
    """A first move, and the play expected after it."""

    score: Score
    pv: list[Move]


@dataclass(frozen=True)
class Analysis:
    """What a search has found."""

    score: Score
    lines: list[Line]
    """Best first. Before a roll, one for each face. Empty if no move is legal."""
    depth: int
    nodes: int
    time: float
    """In seconds."""

    @property
    def pv(self) -> list[Move]:
        """The moves of the best line."""
        return self.lines[0].pv if self.lines else []

    @property
    def best(self) -> Move | None:
        """The move to play, if any is legal."""
        return self.pv[0] if self.pv else None


@dataclass(frozen=True)
class Standings:
    """The results of a match so far, for its first engine. `str` gives the whole report."""

    games: int
    points: float
    pairs: tuple[int, int, int, int, int]
    """How many distinct pairs of games gave it 0, 1/2, 1, 3/2 and 2 points."""
    elo: tuple[float, float, float] | None
    """The lower bound, the estimate and the upper bound, with 95% confidence."""
    sprt: bool | None
    """Once the test is decided, whether it accepts the higher of its two differences."""
    progress: str = field(repr=False)
    """All this in one line."""
    report: str = field(repr=False, compare=False)

    def __str__(self) -> str:
        return self.report
