"""The mascots as they are drawn: rigs of SVG parts, moved by the keyframes under `art/mascots/`."""

from okey_scenes.mascots.moods import THROW_RELEASE, Mood
from okey_scenes.mascots.puppet import Puppet, portrait

__all__ = ["THROW_RELEASE", "Mood", "Puppet", "portrait"]
