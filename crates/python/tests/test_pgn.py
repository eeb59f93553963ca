import io
import pickle

import oddboard
import pytest
from oddboard import Board
from oddboard.pgn import Game, read_games


@pytest.mark.parametrize("variant", [*oddboard.variants(), "sampler.ini", "hopper.zrf"])
def test_a_game_is_read_as_it_was_written(variant, fixtures):
    rules = next((path.read_text() for path in fixtures.glob(f"*/{variant}")), None)
    board = Board(variant, rules=rules, seed=1)
    for _ in range(3):
        board.push(board.allowed_moves[0])
    game = Game(board)
    game.headers["Event"] = 'A "test"'
    written = [Game.from_text(text, board) for text in (str(game), game.to_json())]
    for read in [*written, pickle.loads(pickle.dumps(game))]:
        assert (read.mainline_moves(), read.end().board()) == (board.move_stack, board)
        assert read.headers["Event"] == 'A "test"'


def test_a_tree_is_walked_and_grown():
    game = Game.from_text("{Start.} 1. e4 $1 {Best.} (1. d4 d5) e5")
    king, queen = game.variations
    assert (game.comment, king.comment, king.nags, game.move) == ("Start.", "Best.", [1], None)
    assert queen.end().board().move_stack == ["d2d4", "d7d5"]
    node = king.add_variation("c5")
    node.comment = "Sharp."
    node.nags = [5]
    assert "1... e5 (1... c5 $5 {Sharp.})" in str(game).replace("\n", " ")


def test_a_bad_game_is_named_and_the_next_is_read():
    games = read_games(io.StringIO("1. e4 e4 *\n\n1. d4 *\n"))
    with pytest.raises(oddboard.RecordError, match="game 1, line 1"):
        next(games)
    assert [game.mainline_moves() for game in games] == [["d2d4"]]


def test_a_path_and_an_open_file_are_alike(fixtures):
    path = fixtures / "records/windows-1251.pgn"
    with path.open("rb") as file:
        assert str(next(read_games(file))) == str(next(read_games(path)))
    with pytest.raises(FileNotFoundError, match="missing"):
        read_games("missing.pgn")
