import zlib

from lacrosse_desktop.engine.game import play_out
from lacrosse_desktop.season import autoplay
from lacrosse_desktop.season.file import game_codec
from tests.season.making import started


def test_a_season_stores_no_rulings_and_its_games_open_with_them():
    file = started()
    autoplay.play(file, [0])
    game = file.game(0)
    assert game.log == play_out(game.sport, game.setup, game.seed).log
    assert b"rulings" not in zlib.decompress(game_codec.pack(game))
