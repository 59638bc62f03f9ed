from pathlib import Path

import pytest
import pytmx

import okey_assets
from okey_scenes.pond import Vista, load_map
from okey_scenes.pond.tiled_map import Role, read_scenery


def names(vista, evening=False):
    props = read_scenery(load_map(), vista, evening).props
    return [picture.path.stem for prop in props for picture in prop.frames]


def test_the_map_names_every_picture_of_the_pond_and_no_missing_one():
    named = {picture.path.resolve() for picture in load_map().images if picture}
    assert named == {path.resolve() for path in Path(okey_assets.ROOT, "art", "pond").iterdir()}


def test_the_map_has_tile_layers_with_animated_tiles():
    assert any(isinstance(layer, pytmx.TiledTileLayer) for layer in load_map().layers)
    props = read_scenery(load_map(), Vista.TABLE, False).props
    glint = next(prop for prop in props if prop.role is Role.TILE and len(prop.frames) > 1)
    loop = glint.ends[-1]
    assert glint.picture(0.01) != glint.picture(1)
    assert glint.picture(0.01) == glint.picture(loop + 0.01)


@pytest.mark.parametrize("vista", Vista)
def test_fireflies_take_the_dragonflys_place_in_the_evening(vista):
    afternoon, evening = names(vista), names(vista, evening=True)
    assert "dragonfly-1" in afternoon and "firefly" not in afternoon
    assert "firefly" in evening and "dragonfly-1" not in evening


@pytest.mark.parametrize(
    ("vista", "seats", "tables"), [(Vista.TITLE, 3, 0), (Vista.TABLE, 3, 1), (Vista.OPEN, 0, 0)]
)
def test_each_vista_has_its_own_furniture(vista, seats, tables):
    assert names(vista).count("seat-pad") == seats
    assert names(vista).count("table") == tables
