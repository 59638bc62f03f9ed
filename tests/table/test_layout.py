import shutil
from itertools import combinations

import pytest

import okey_assets
from okey.engine import Rules, Tile
from okey_scenes.pond import load_map
from okey_scenes.table import state
from okey_scenes.table.layout import Layout


def test_moving_places_in_the_map_moves_them_in_the_game(games, tmp_path, monkeypatch):
    maps = shutil.copytree(okey_assets.ROOT / "maps", tmp_path / "maps")
    text = (maps / "pond.tmx").read_text(encoding="utf-8")
    text = text.replace('name="pile.bottom" x="936" y="394"', 'name="pile.bottom" x="400" y="230"')
    text = text.replace('name="seat.top" x="555"', 'name="seat.top" x="255"')
    (maps / "pond.tmx").write_text(text, encoding="utf-8")
    monkeypatch.setattr(state, "load_map", lambda: load_map(maps / "pond.tmx"))
    game = games.dealt("K13")
    game.drag(game.piece("K13"), game.where(("pile", 0)))
    assert game.where(("pile", 0)) == (426, 266)
    assert game.table.view.piles[0] == (Tile.K13,)
    assert game.table.cast.puppets[2].at.x == 340


@pytest.mark.parametrize("larger", [False, True])
def test_no_mascot_or_bubble_covers_a_tile(larger):
    layout = Layout(load_map(), Rules(), 0, larger)
    tiles = [layout[name] for name in ("rack", "stock", "indicator", "okey")]
    tiles += [layout.pile(seat) for seat in range(4)]
    covers = [layout.of(thing, seat) for thing in ("seat", "bubble") for seat in (1, 2, 3)]
    assert not any(cover.collidelistall(tiles) for cover in [*covers, layout["teacher"]])
    assert not any(one.colliderect(other) for one, other in combinations(tiles, 2))
