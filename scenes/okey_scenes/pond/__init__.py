"""The pond behind every scene, drawn from a Tiled map."""

from okey_scenes.pond.chart import Vista, load_map
from okey_scenes.pond.pond import Pond

__all__ = ["Pond", "Vista", "load_map"]
