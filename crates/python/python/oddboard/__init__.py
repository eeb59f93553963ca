"""Rules and an engine for the chess games that the big engines cannot or barely play.

>>> import oddboard
>>> board = oddboard.Board("omega")
>>> board.push_line("1. f4 f5 2. Bc4 Bc5 3. Qj5 Ng7")
>>> oddboard.Engine().play(board, oddboard.Limit(depth=3)).san()
'Qxg8#'
"""

from . import pgn
from ._core import Board, Move, __version__, variants
from ._engine import Engine, Limit
from ._errors import (
    AmbiguousMoveError,
    Error,
    IllegalMoveError,
    PositionError,
    RecordError,
    VariantError,
)
from ._values import BLACK, WHITE, Analysis, Line, Outcome, Piece, Player, Score

__all__ = [
    "BLACK",
    "WHITE",
    "AmbiguousMoveError",
    "Analysis",
    "Board",
    "Engine",
    "Error",
    "IllegalMoveError",
    "Limit",
    "Line",
    "Move",
    "Outcome",
    "Piece",
    "Player",
    "PositionError",
    "RecordError",
    "Score",
    "VariantError",
    "__version__",
    "pgn",
    "variants",
]
