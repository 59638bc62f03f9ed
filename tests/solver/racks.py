"""Racks for property tests. A shuffle almost never gives one near a finish, so most are built."""

from random import Random

from hypothesis import strategies as st

from okey.engine import Tile, okey_for
from okey.engine.tiles import ALL_TILES, FACES, without

SIZES = [(3, 3, 4, 4), (3, 3, 3, 5), (4, 5, 5), (3, 4, 7), (6, 8), (3, 11), (14,)]


def _a_set(random, size, numbers, colours):
    if size <= 4 and random.random() < 0.5:
        number = random.choice(numbers)
        return [Tile.of(colour, number) for colour in random.sample(range(4), size)]
    colour, low = random.choice(colours), min(random.choice(numbers), 15 - size)
    return [Tile.of(colour, low + step) for step in range(size)]


def _wanted(random):
    """Faces that finish or crowd together, often so close that they can be laid out many ways."""
    numbers = random.choice([range(1, 14), range(1, 14), range(4, 9), (11, 12, 13, 1, 2)])
    colours = random.sample(range(4), random.choice([1, 2, 4, 4]))
    crowd = [Tile.of(colour, number) for colour in colours for number in numbers]
    match random.choice(["sets", "sets", "sets", "pairs", "crowd", "shuffle"]):
        case "sets":
            sizes = random.choice(SIZES[:3] * 3 + SIZES)
            return [face for size in sizes for face in _a_set(random, size, numbers, colours)]
        case "pairs":
            return random.sample(crowd, min(7, len(crowd))) * 2
        case "crowd":
            return random.choices(crowd, k=22)
    return []


def rack_from(seed, size):
    """(tiles, okey): a rack that could be dealt, with 0 to 2 okeys."""
    random = Random(seed)
    wanted = _wanted(random)
    random.shuffle(wanted)
    okey = random.choice(wanted if wanted and random.random() < 0.4 else FACES[:52])
    indicator = next(tile for tile in FACES if okey_for(tile) is okey)
    box = list(without(ALL_TILES, indicator, okey, okey))
    tiles = [okey] * random.choice([0, 0, 1, 2])
    for face in wanted[random.choice([0, 0, 1, 2, 3, 4]) :]:
        tile = Tile.F if face is okey else face
        if tile in box:
            box.remove(tile)
            tiles.append(tile)
    random.shuffle(box)
    tiles = (tiles + box)[:size]
    random.shuffle(tiles)
    return tuple(tiles), okey


def racks(*sizes):
    return st.builds(rack_from, st.integers(0, 2**32), st.sampled_from(sizes))
