"""The engine against itself, for training. One job is a batch of games."""

import os
from collections.abc import Callable
from contextlib import closing
from dataclasses import KW_ONLY, dataclass, replace
from pathlib import Path
from tempfile import TemporaryDirectory

from .._core import Board, Shard, play_games
from .._engine import read_weights
from .._errors import Error, check_count
from ._dask import Cluster, connected, in_order


@dataclass(frozen=True)
class SelfPlay:
    """The shard that `cargo xtask train GAME play` writes, for the game of `board`.

    The weights are files on this machine, and are sent to the workers.
    """

    board: Board
    _: KW_ONLY
    games: int
    seed: int
    nodes: int = 700
    """Each move gets the first depth that reaches this many nodes."""
    tables: str | os.PathLike[str] | None = None
    network: str | os.PathLike[str] | None = None
    alone: bool = False
    """Whether the network was trained to stand without tables."""
    batch: int = 20
    """The games of one job. It has no bearing on their moves."""

    def __post_init__(self) -> None:
        check_count("games", self.games, 1)
        check_count("seed", self.seed, 0)
        check_count("nodes", self.nodes, 1)
        check_count("batch", self.batch, 1)
        if self.alone and (self.network is None or self.tables is not None):
            raise Error("alone is for a network without tables")

    def run(
        self,
        shard: str | os.PathLike[str],
        cluster: Cluster = None,
        *,
        observe: Callable[[int], object] = lambda _: None,
    ) -> None:
        """Fills the file `shard`, or resumes it. `observe` is told how many games it has."""
        file = Shard(self, shard)
        paths = (self.tables, self.network)
        contents = [None if path is None else read_weights(path) for path in paths]
        with connected(cluster) as client:
            # As a task, the weights are sent once, and outlive the workers that hold them.
            weights = client.submit(tuple, contents, pure=False)
            jobs = ((self, weights, start) for start in range(file.games, self.games, self.batch))
            with closing(in_order(client, _play_batch, jobs)) as batches:
                for lines in batches:
                    for line in lines:
                        file.append(line)
                    observe(file.games)


def _play_batch(run: SelfPlay, weights: tuple[bytes | None, bytes | None], start: int) -> list[str]:
    with TemporaryDirectory() as folder:
        tables = _written(Path(folder, "tables"), weights[0])
        network = _written(Path(folder, "network"), weights[1])
        stop = min(start + run.batch, run.games)
        return play_games(replace(run, tables=tables, network=network), start, stop)


def _written(path: Path, contents: bytes | None) -> Path | None:
    if contents is None:
        return None
    path.write_bytes(contents)
    return path
