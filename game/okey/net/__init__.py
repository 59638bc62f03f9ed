"""Online play. The names here are the desktop game's, and none of them imports aiohttp."""

from okey.net.client import Client
from okey.net.embedded import Embedded
from okey.net.failures import Why
from okey.net.links import EVERYWHERE, Network, qr_squares, read_link, spaced
from okey.net.lobby import Clock, Leader, Lobby, Place, Said
from okey.net.remote import RemoteSession
from okey.net.talk import EMOTES, GIFTS, PHRASES

__all__ = [
    "EMOTES",
    "EVERYWHERE",
    "GIFTS",
    "PHRASES",
    "Client",
    "Clock",
    "Embedded",
    "Leader",
    "Lobby",
    "Network",
    "Place",
    "RemoteSession",
    "Said",
    "Why",
    "qr_squares",
    "read_link",
    "spaced",
]
