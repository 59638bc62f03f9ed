"""The pond behind every scene, drawn from a Tiled map."""

from okey_scenes.pond.pond import Pond
from okey_scenes.pond.tiled_map import Vista, load_map

__all__ = ["Pond", "Vista", "load_map"]
