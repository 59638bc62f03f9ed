"""The focus: arrows move it from spot to spot, and OK clicks where it is."""

from collections.abc import Hashable, Mapping

from pygame import FRect, Vector2

Spots = Mapping[Hashable, FRect]


def neighbour(spots: Spots, current: Hashable, direction: tuple[int, int]) -> Hashable:
    """The nearest spot in that direction, favouring those in line; itself if there is none."""
    here = spots[current]
    forward = Vector2(direction)

    def cost(box: FRect) -> float:
        offset = Vector2(box.center) - here.center
        apart_x = max(box.left - here.right, here.left - box.right, 0)
        apart_y = max(box.top - here.bottom, here.top - box.bottom, 0)
        along, aside = (apart_x, apart_y) if direction[0] else (apart_y, apart_x)
        return along + 2 * aside + 0.1 * offset.length() + (40 if aside else 0)

    def is_ahead(box: FRect) -> bool:
        distance = (Vector2(box.center) - here.center).dot(forward)
        if box.colliderect(here):
            # A badge on a corner counts as long as it sticks out.
            distance += abs(forward.dot(box.size)) / 2
        return box != here and distance > abs(forward.dot(here.size)) / 2

    ahead = [key for key, box in spots.items() if is_ahead(box)]
    return min(ahead, key=lambda key: cost(spots[key]), default=current)


def following(spots: Spots, current: Hashable) -> Hashable:
    keys = list(spots)
    return keys[(keys.index(current) + 1) % len(keys)]
