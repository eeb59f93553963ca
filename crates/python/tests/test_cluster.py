"""The references are the programs `oddboard` and `oddboard-trainer`, in the folder ODDBOARD_BIN."""

import os
import shlex
import signal
import subprocess
import sys
from pathlib import Path

import oddboard
import pytest
from distributed import Client
from oddboard import Board, Limit
from oddboard.cluster import Match, SelfPlay
from oddboard.cluster.__main__ import parser
from oddboard.cluster._dask import local_cluster
from oddboard.pgn import read_games


@pytest.fixture
def client():
    """Each test has its own, since on a busy machine Dask gives up on restarting a lost worker."""
    with local_cluster(2) as cluster, Client(cluster, set_as_default=False) as client:
        yield client


@pytest.fixture
def run(root):
    def run(program, *arguments):
        path = Path(os.environ.get("ODDBOARD_BIN", root / "target/debug"), program)
        command = [path, *map(str, arguments)]
        return subprocess.run(command, check=True, capture_output=True, text=True).stdout

    return run


class Killer:
    """An observer that kills a worker's process the `turn`th time that it is called."""

    def __init__(self, client, turn):
        client.wait_for_workers(2, timeout=120)
        self.victim = min(client.run(os.getpid).values())
        self.turns_left = turn

    def __call__(self, _progress):
        self.turns_left -= 1
        if self.turns_left == 0:
            os.kill(self.victim, signal.SIGKILL)


def games_of(path):
    return [
        (it.headers["Round"], it.headers["Result"], it.mainline_moves()) for it in read_games(path)
    ]


def without_times(report):
    return [line for line in report.splitlines() if "ms a move" not in line]


@pytest.mark.parametrize("variant", ["omega", "casual"])
def test_a_match_is_the_programs_though_a_worker_dies(variant, client, run, tmp_path):
    here = tmp_path / "here.pgn"
    there = tmp_path / "there.pgn"
    flags = ["--games", "24", "--nodes", "200", "--seed", "5", "--max-plies", "30", "--pgn"]
    report = run("oddboard", "match", variant, "max", "medium", *flags, here)
    match = Match(
        Board(variant), "max", "medium", games=24, limit=Limit(nodes=200), seed=5, max_plies=30
    )
    killer = Killer(client, turn=6)
    standings = match.run(client, pgn=there, observe=killer)
    assert (killer.turns_left, standings.games) == (-18, 24)
    assert games_of(there) == games_of(here)
    assert without_times(str(standings)) == without_times(report)


def test_a_decided_test_ends_a_match(client):
    match = Match(Board(), "medium", "beginner", games=1000, limit=Limit(nodes=500), sprt="0,200")
    standings = match.run(client.scheduler.address)
    assert standings.sprt is True
    assert standings.games < 100


def test_a_shard_is_the_trainers_though_a_worker_dies(client, run, fixtures, tmp_path):
    here = tmp_path / "here.games"
    there = tmp_path / "there.games"
    tables = fixtures / "training/tencubed-v1.tables"
    flags = ["--games", "14", "--nodes", "20", "--seed", "3", "--tables"]
    run("oddboard-trainer", "tencubed", "play", *flags, tables, "--out", here)
    selfplay = SelfPlay(Board("tencubed"), games=14, nodes=20, seed=3, tables=tables, batch=1)
    killer = Killer(client, turn=4)
    selfplay.run(there, client, observe=killer)
    assert killer.turns_left == -10
    assert there.read_bytes() == here.read_bytes()

    there.write_bytes(here.read_bytes()[:-10])
    selfplay.run(there, client)
    assert there.read_bytes() == here.read_bytes()


def test_the_command_starts_a_cluster_of_its_own(fixtures):
    words = ["match", fixtures / "declared/dragons.ini", "easy", "beginner", "--games", "2"]
    command = [sys.executable, "-m", "oddboard.cluster", *words, "--workers", "1"]
    assert "in 2 games" in subprocess.check_output(command, text=True)


def test_the_manuals_commands_are_well_formed(root):
    lines = (root / "docs/cluster.md").read_text().splitlines()
    commands = [shlex.split(it)[3:] for it in lines if it.startswith("python -m oddboard.cluster")]
    assert {parser().parse_args(words).command.__name__ for words in commands} == {
        "run_match",
        "run_selfplay",
    }


def test_bad_input(client, tmp_path):
    shard = tmp_path / "shard"
    with pytest.raises(oddboard.Error, match="no level `strong`"):
        Match(Board(), "strong", "easy").run(client)
    with pytest.raises(oddboard.Error, match="uci:no-such-program"):
        Match(Board(), "uci:no-such-program", "easy", games=2).run(client)
    with pytest.raises(oddboard.Error, match="wheel has no network"):
        SelfPlay(Board("wheel"), games=1, seed=1).run(shard, client)
    assert not shard.exists()
