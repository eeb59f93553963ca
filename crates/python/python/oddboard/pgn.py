"""Game records, as PGN and JSON.

>>> game = Game.from_text("1. f4 f5 2. Bc4 {Aims at g8.} (2. Nd2) Bc5", "omega")
>>> [move.san() for move in game.mainline_moves()]
['f4', 'f5', 'Bc4', 'Bc5']
"""

import io
import os
from collections.abc import Iterator, MutableMapping
from pathlib import Path
from typing import IO, TypeAlias

from ._core import Board, GameNode, Reader
from ._errors import RecordError

__all__ = ["Game", "GameNode", "Games", "Headers", "read_games"]

Variant: TypeAlias = str | os.PathLike[str] | Board


class Game(GameNode):
    """A record: its tags, and the root of its tree of moves. `str` gives its PGN.

    `Game(board)` has the moves and the result of that board.
    """

    @classmethod
    def from_board(cls, board: Board) -> "Game":
        """The same as `Game(board)`."""
        return cls(board)

    @staticmethod
    def from_text(text: str, variant: Variant = "chess") -> "Game":
        """The first game of some PGN or JSON. `variant` is its game, if no tag names one."""
        game = next(read_games(io.StringIO(text), variant), None)
        if game is None:
            raise RecordError("there is no game in the text")
        return game

    @property
    def headers(self) -> "Headers":
        """Its tags. Those that name its variant and first position come from `board()`."""
        return Headers(self)

    def to_json(self) -> str:
        """The record as one line of JSON."""
        return self._write(as_json=True)

    def __str__(self) -> str:
        return self._write(as_json=False)

    def __reduce__(self) -> tuple[object, ...]:
        return Game.from_text, (self.to_json(), self.board())


class Headers(MutableMapping[str, str]):
    """The tags of a game, as a dictionary that changes it."""

    def __init__(self, game: Game) -> None:
        self._game = game

    def __getitem__(self, name: str) -> str:
        return dict(self._game._tags())[name]

    def __setitem__(self, name: str, value: str) -> None:
        self._game._set_tag(name, value)

    def __delitem__(self, name: str) -> None:
        if name not in self:
            raise KeyError(name)
        self._game._set_tag(name, None)

    def __iter__(self) -> Iterator[str]:
        return (name for name, _ in self._game._tags())

    def __len__(self) -> int:
        return len(self._game._tags())

    def __repr__(self) -> str:
        return f"Headers({dict(self._game._tags())})"


class Games(Iterator[Game]):
    """The games of a file. A bad one raises `RecordError`, and the next can still be read."""

    def __init__(self, reader: Reader) -> None:
        self._reader = reader

    def __next__(self) -> Game:
        root = self._reader.read()
        if root is None:
            raise StopIteration
        return Game(root)


def read_games(
    source: str | os.PathLike[str] | IO[str] | IO[bytes], variant: Variant = "chess"
) -> Games:
    """Reads PGN or JSON, and checks every move. `variant` is the game where no tag names one.

    The file at a path may be of any length, and in any usual encoding. An open file is read whole.
    """
    board = variant if isinstance(variant, Board) else Board(variant)
    if isinstance(source, str | os.PathLike):
        # Python's own error names the file.
        Path(source).stat()
        return Games(Reader(source, None, board))
    data = source.read()
    return Games(Reader("", data.encode() if isinstance(data, str) else data, board))
