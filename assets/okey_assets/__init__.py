"""Maps, art, sounds, fonts and translations, as files beside this module."""

from pathlib import Path

ROOT = Path(__file__).parent
