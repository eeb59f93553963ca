import copy
import pickle
import random
import runpy
from xml.etree import ElementTree

import oddboard
import pytest
from oddboard import Board

GAMES = [*oddboard.variants(), "declared/dragons.ini", "zrf/hopper.zrf", "zrf/random-player.zrf"]


@pytest.fixture(params=GAMES)
def board(request, fixtures):
    """Each game, some random moves in."""
    board = Board(fixtures / request.param if "." in request.param else request.param, seed=1)
    rng = random.Random(1)
    while len(board.move_stack) < 40 and board.legal_moves:
        board.push(rng.choice(board.allowed_moves))
    if not board.legal_moves:
        board.pop()
    return board


def count(board, depth):
    if depth == 1:
        return len(board.legal_moves)
    leaves = 0
    for move in board.legal_moves:
        board.push(move)
        leaves += count(board, depth - 1)
        assert board.pop() == move
    return leaves


@pytest.mark.parametrize("variant", oddboard.variants())
def test_perft_counts(variant, fixtures):
    lines = (fixtures / f"perft/{variant}.epd").read_text().splitlines()
    cases = [line.split(";") for line in lines if ";D2" in line and not line.startswith("#")]
    assert cases
    for position, *counts in cases[:10]:
        board = Board(variant, position)
        expected = int(dict(text.split() for text in counts)["D2"])
        assert count(board, 2) == board.perft(2) == expected


def test_deep_perft():
    assert Board().perft(5) == 4_865_609


def test_random_games_agree_with_python_chess(root):
    benchmark = runpy.run_path(root / "crates/python/benches/random_play.py")
    assert benchmark["check"](10) > 1000


def test_every_text_of_a_move_names_it(board):
    for move in board.allowed_moves:
        assert board.parse_move(str(move)) == board.parse_move(move.san()) == move
        assert str(move) in board.legal_moves


def test_moves_are_taken_back_one_by_one(board):
    replayed = board.root()
    positions = []
    for move in board.move_stack:
        positions.append(replayed.fen())
        replayed.push(move)
    assert replayed == board
    while positions:
        assert board.peek() == board.pop()
        assert board.fen() == positions.pop()
    with pytest.raises(IndexError):
        board.pop()


@pytest.mark.parametrize(
    "duplicate", [copy.copy, copy.deepcopy, Board.copy, lambda it: pickle.loads(pickle.dumps(it))]
)
def test_a_duplicate_goes_its_own_way(board, duplicate):
    twin = duplicate(board)
    assert (twin, twin.move_stack, twin.roll) == (board, board.move_stack, board.roll)
    twin.push(board.allowed_moves[0])
    assert len(twin.move_stack) == len(board.move_stack) + 1


def test_a_pickle_needs_no_rules_file(fixtures, tmp_path):
    path = tmp_path / "dragons.ini"
    path.write_bytes((fixtures / "declared/dragons.ini").read_bytes())
    board = Board(path)
    kept = pickle.dumps((board, board.legal_moves[0]))
    path.unlink()
    assert pickle.loads(kept) == (board, board.legal_moves[0])


def test_a_pickle_of_version_1_opens(fixtures):
    board = pickle.loads((fixtures / "saves/board-v1.pickle").read_bytes())
    assert (board.variant, len(board.move_stack), board.roll) == ("casual", 2, "queen")


def test_repetition_ends_a_game_that_can_still_go_on():
    board = Board("omega")
    board.push_line("Nd2 Nd7 Nc0 Nc9 Nd2 Nd7 Nc0")
    assert board.outcome() is None
    board.push("Nc9")
    assert (board.outcome().reason, board.result()) == ("repetition", "1/2-1/2")
    assert len(board.legal_moves) == 40


def test_mate():
    board = Board()
    board.push_line("1. f3 e5 2. g4 Qh4")
    assert board.is_check()
    assert board.is_checkmate()
    assert not board.is_stalemate()
    assert board.outcome().winner == oddboard.BLACK
    assert str(board.outcome()) == "Black wins by checkmate"


def test_squares_and_players():
    board = Board("omega")
    move = board.push("f4")
    assert (move.from_square, move.to_square, board.piece_at("f1")) == ("f1", "f4", None)
    assert board.piece_at("f4") == oddboard.Piece(oddboard.WHITE, "P", "pawn", 1)
    assert len(board.piece_map()) == 44
    assert (board.turn, Board("wheel", players=4).players) == ("black", [1, 2, 3, 4])


def test_a_roll_decides_the_allowed_moves():
    board = Board("casual")
    board.roll = "knight"
    assert {move.roll for move in board.allowed_moves} == {"knight"}
    assert len(board.allowed_moves) < len(board.legal_moves) == 52
    assert board.push("Nf3").roll == "knight"


def test_a_move_of_another_position_goes_by_its_text():
    board = Board()
    knight = board.parse_move("Nf3")
    board.push("e4")
    board.push("--")
    assert board.push(knight).san() == "Nf3"
    assert not board.is_legal(knight)
    assert pickle.loads(pickle.dumps(board)).move_stack == ["e2e4", "0000", "g1f3"]


def test_pictures(board):
    assert ElementTree.fromstring(board._repr_svg_()).tag.endswith("svg")
    assert len(str(board).splitlines()) > 2


def test_a_picture_is_turned_to_a_player():
    assert Board().svg("black") == Board().svg(2) != Board().svg()


@pytest.mark.parametrize(
    ("act", "kind", "words"),
    [
        (lambda: Board("omaga"), oddboard.VariantError, "the games are omega"),
        (lambda: Board("missing.zrf"), oddboard.VariantError, "missing.zrf"),
        (lambda: Board("a.zrf", rules="(game"), oddboard.VariantError, "a.zrf"),
        (lambda: Board("wheel", players=99), oddboard.VariantError, "64"),
        (lambda: Board("chess", "8/8/8/8/8/8/8/8"), oddboard.PositionError, "king"),
        (lambda: Board().push("e5"), oddboard.IllegalMoveError, "`e5` is not a legal move"),
        (lambda: Board().push_line("e4 e4"), oddboard.IllegalMoveError, "move 2"),
        (
            lambda: Board("chess", "k7/8/8/8/8/8/8/KN3N2 w").push("Nd2"),
            oddboard.AmbiguousMoveError,
            "Nbd2",
        ),
        (lambda: Board().push(5), TypeError, "not int"),
        (lambda: Board().piece_at("z9"), oddboard.Error, "no square `z9`"),
        (lambda: Board().svg("green"), oddboard.Error, "no such player"),
        (lambda: Board().perft(65), oddboard.Error, "at most 64"),
    ],
)
def test_bad_input(act, kind, words):
    with pytest.raises(kind, match=words):
        act()
