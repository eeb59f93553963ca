import pickle
import signal
import threading

import oddboard
import pytest
from oddboard import Board, Engine, Limit


def test_one_engine_plays_every_game(fixtures):
    engine = Engine()
    files = [fixtures / "declared/dragons.ini", fixtures / "zrf/hopper.zrf"]
    for variant in [*oddboard.variants(), *files]:
        board = Board(variant, seed=1)
        for _ in range(3):
            move = engine.play(board, Limit(nodes=300))
            assert move in board.allowed_moves
            board.push(move)


def test_analysis():
    board = Board("omega")
    board.push_line("f4 f5 Bc4 Bc5 Qj5 Ng7")
    analysis = Engine().analyse(board, Limit(depth=3), multipv=2)
    assert (analysis.best.san(), analysis.score.mate, str(analysis.score)) == ("Qxg8#", 1, "#1")
    assert analysis.lines[1].score.cp is not None
    assert pickle.loads(pickle.dumps(analysis)) == analysis
    board.push(analysis.best)
    assert Engine().analyse(board).best is None
    with pytest.raises(oddboard.Error, match="no legal move"):
        Engine().play(board)


@pytest.mark.parametrize(
    "work", [lambda: Engine().analyse(Board(), Limit(depth=200)), lambda: Board().perft(20)]
)
def test_another_thread_can_interrupt(work):
    """The timer can run only if the work has let go of the GIL."""
    # Python leaves Ctrl-C ignored in a job that a shell began in the background.
    signal.signal(signal.SIGINT, signal.default_int_handler)
    threading.Timer(0.2, signal.raise_signal, [signal.SIGINT]).start()
    with pytest.raises(KeyboardInterrupt):
        work()


@pytest.mark.parametrize(
    ("act", "words"),
    [
        (lambda: Engine("strong"), "the levels are beginner"),
        (lambda: Engine(threads=0), "threads is a whole number from 1 to 256"),
        (lambda: Limit(depth=-1), "depth is a whole number"),
        (lambda: Limit(time=float("nan")), "time is from 0"),
        (lambda: Engine(tables="missing").play(Board("omega")), "no folder missing"),
        (lambda: Engine(network=__file__).play(Board("wheel")), "takes no network"),
    ],
)
def test_bad_input(act, words):
    with pytest.raises(oddboard.Error, match=words):
        act()
