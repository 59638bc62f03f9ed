"""Online play. The names here are the desktop game's, and none of them imports aiohttp."""

from okey.net.client.client import Client
from okey.net.client.requests import Request
from okey.net.client.session import RemoteSession
from okey.net.client.table_state import Clock
from okey.net.embedded import Embedded
from okey.net.links import EVERYWHERE, Network, qr_squares, read_link, spaced
from okey.rooms.failures import Why
from okey.rooms.server_messages import Leader, Lobby, Place, Said
from okey.rooms.talk import EMOTES, GIFTS, PHRASES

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
    "Request",
    "Said",
    "Why",
    "qr_squares",
    "read_link",
    "spaced",
]
