"""A host's damaged messages to the desktop."""

import json
from queue import SimpleQueue
from random import Random
from unittest import mock

import msgspec

from okey.errors import BadInput
from okey.net import Client
from okey.rooms import server_messages
from tools.fuzz_messages.messages import damaged


def fuzz_a_client(transcript: list[str], random: Random) -> str:
    """Play a host's messages to the desktop's client with one of them damaged."""
    said = [json.loads(text) for text in transcript]
    at = random.randrange(len(said))
    spoiled = damaged(said[at], random)
    said[at] = spoiled if isinstance(spoiled, dict) else {"type": spoiled}
    with mock.patch("okey.net.client.client.Connection") as connection:
        connection.return_value.inbox = heard = SimpleQueue[server_messages.Message]()
        client = Client("http://127.0.0.1", {})
    for message in said[: at + 20]:
        try:
            if read := server_messages.read(json.dumps(message)):
                heard.put(read)
        except (BadInput, KeyError, msgspec.ValidationError):
            assert message is said[at], "a valid message was refused"
            return "client ended"
        client.poll()
    return f"client {client.status}"
