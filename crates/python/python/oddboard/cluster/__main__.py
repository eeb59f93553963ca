"""The commands `python -m oddboard.cluster match` and `selfplay`."""

import sys
from argparse import SUPPRESS, ArgumentParser
from typing import Any

from .. import Board, Error, Limit
from . import Match, SelfPlay
from ._dask import Cluster


def parser() -> ArgumentParser:
    """An option that is not given is left out, so that the classes' own defaults hold."""
    shared = ArgumentParser(add_help=False)
    shared.add_argument("variant", help="a game's name, or the path of a rules file")
    shared.add_argument("--game", metavar="TITLE", help="one game of a rules file")
    where = shared.add_mutually_exclusive_group()
    where.add_argument("--scheduler", dest="cluster", metavar="ADDRESS", help="a Dask scheduler")
    where.add_argument(
        "--workers",
        dest="cluster",
        type=int,
        metavar="N",
        help="processes to start on this machine [default: one a core]",
    )

    root = ArgumentParser(prog="python -m oddboard.cluster", description="Plays games on Dask.")
    commands = root.add_subparsers(required=True, metavar="COMMAND")

    about = "Run a match between two engines. The options are those of `oddboard match`."
    match = commands.add_parser(
        "match", parents=[shared], argument_default=SUPPRESS, help=about, description=about
    )
    match.set_defaults(command=run_match)
    match.add_argument("first", help="the engine whose score is reported")
    match.add_argument("second", help="its opponent")
    for name in ["games", "seed", "players", "nodes", "depth", "time-ms", "max-plies"]:
        match.add_argument(f"--{name}", type=int, metavar="N")
    match.add_argument("--opening-plies", type=int, metavar="N")
    match.add_argument("--opening-balance", type=int, metavar="CP")
    match.add_argument("--position", metavar="TEXT")
    match.add_argument("--moves")
    match.add_argument("--clock", metavar="TIME")
    match.add_argument("--sprt", metavar="ELO0,ELO1")
    match.add_argument("--resign", metavar="CP/MOVES")
    match.add_argument("--draw", metavar="CP/MOVES")
    match.add_argument("--pgn", metavar="FILE", help="add each game to this file")

    about = "Play one shard of games, or resume it. The options are those of the trainer's `play`."
    selfplay = commands.add_parser(
        "selfplay", parents=[shared], argument_default=SUPPRESS, help=about, description=about
    )
    selfplay.set_defaults(command=run_selfplay)
    selfplay.add_argument("--seed", type=int, metavar="N", required=True)
    selfplay.add_argument("--games", type=int, metavar="N", required=True)
    selfplay.add_argument("--out", metavar="FILE", required=True, help="the shard")
    selfplay.add_argument("--nodes", type=int, metavar="N")
    selfplay.add_argument("--tables", metavar="FILE")
    selfplay.add_argument("--network", metavar="FILE")
    selfplay.add_argument("--alone", action="store_true")
    selfplay.add_argument("--batch", type=int, metavar="N", help="the games of one job")
    return root


def run_match(
    variant: str,
    game: str | None,
    cluster: Cluster,
    *,
    players: int | None = None,
    position: str | None = None,
    moves: str = "",
    nodes: int | None = None,
    depth: int | None = None,
    time_ms: int | None = None,
    pgn: str | None = None,
    **terms: Any,
) -> None:
    board = Board(variant, position, game=game, players=players, seed=0)
    board.push_line(moves)
    limit = Limit(nodes=nodes, depth=depth, time=None if time_ms is None else time_ms / 1000)
    match = Match(board, limit=limit, **terms)
    print(match.run(cluster, pgn=pgn, observe=lambda so_far: tell(so_far.progress)), end="")


def run_selfplay(variant: str, game: str | None, cluster: Cluster, out: str, **terms: Any) -> None:
    run = SelfPlay(Board(variant, game=game), **terms)
    run.run(out, cluster, observe=lambda games: tell(f"{games} of {run.games} games"))


def tell(line: str) -> None:
    print(line, file=sys.stderr)


def main() -> None:
    arguments = vars(parser().parse_args())
    try:
        arguments.pop("command")(**arguments)
    except (Error, OSError, OverflowError) as error:
        sys.exit(f"error: {error}")
    except KeyboardInterrupt:
        sys.exit(130)


if __name__ == "__main__":
    main()
