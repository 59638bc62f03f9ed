"""The mascots and people's animals as they are drawn: rigs of SVG parts, moved by keyframes."""

from okey_scenes.mascots.moods import THROW_RELEASE, Mood
from okey_scenes.mascots.puppet import Puppet
from okey_scenes.mascots.stills import bust, portrait

__all__ = ["THROW_RELEASE", "Mood", "Puppet", "bust", "portrait"]
