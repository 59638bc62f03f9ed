"""Hops, Pip and Shelly: rigs of SVG parts, moved by the keyframes under `art/mascots/`."""

from okey_scenes.mascots.moods import THROW_RELEASE, Mood
from okey_scenes.mascots.puppet import Puppet, portrait
from okey_scenes.mascots.rig import MASCOTS

__all__ = ["MASCOTS", "THROW_RELEASE", "Mood", "Puppet", "portrait"]
