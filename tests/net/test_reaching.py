"""Friends reach a host: at the right address, on a port that stays open, and over TLS."""

import asyncio
import errno
import socket
import ssl
import sys
import threading
import time
from types import SimpleNamespace

import ifaddr
import pytest
import trustme
import truststore
from aiohttp import web

from okey.engine import Rules
from okey.net import Client, Why, embedded, links
from okey.net.client import connection_thread
from okey.net.server.listening import listen
from okey.play.seating import Player
from tools.support import serving
from tools.support.clients import fetched, until
from tools.support.guests import company_for

MAC = {"lo0": "127.0.0.1", "en1": "169.254.7.7", "bridge100": "192.168.64.1", "en0": "10.0.0.7"}


@pytest.fixture
def computer(monkeypatch):
    """Stands in for a computer's adapters and routes, and notes who lists them."""
    own = SimpleNamespace(adapters=dict(MAC), routed="10.0.0.7", listed_by=[])

    def adapters():
        own.listed_by.append(threading.current_thread())
        return [
            ifaddr.Adapter(name, name, [ifaddr.IP(address, 24, name)])
            for name, address in own.adapters.items()
        ]

    monkeypatch.setattr(ifaddr, "get_adapters", adapters)
    monkeypatch.setattr(links, "_routed_from", lambda: own.routed)
    return own


@pytest.mark.parametrize(
    ("more", "routed", "first"),
    [
        ({}, "10.0.0.7", "10.0.0.7"),
        ({}, None, "10.0.0.7"),
        ({"Ethernet, unplugged": "192.168.0.5"}, "10.0.0.7", "10.0.0.7"),
        ({"Hyper-V Virtual Ethernet Adapter": "172.20.1.9"}, "172.20.1.9", "172.20.1.9"),
        ({"utun4": "192.168.200.2"}, "192.168.200.2", "10.0.0.7"),
    ],
    ids=["a bridge", "no internet", "an adapter that is down", "a virtual switch", "a VPN"],
)
def test_the_address_that_phones_can_reach_comes_first(computer, more, routed, first):
    computer.adapters |= more
    computer.routed = routed
    addresses = links.reachable_at(links.EVERYWHERE)
    assert (addresses[0], addresses[-1]) == (first, "169.254.7.7")
    assert "127.0.0.1" not in addresses


def test_the_route_is_found_with_nothing_sent(monkeypatch):
    with socket.socket(type=socket.SOCK_DGRAM) as far_away:
        far_away.bind(("127.0.0.1", 0))
        far_away.settimeout(0.1)
        monkeypatch.setattr(links, "_FAR_AWAY", far_away.getsockname())
        assert links._routed_from() == "127.0.0.1"
        with pytest.raises(TimeoutError):
            far_away.recv(1)


def test_the_host_picks_an_address_and_no_frame_lists_adapters(games, computer, monkeypatch):
    monkeypatch.setattr(links, "networks_of", lambda host: links.own_networks())
    monkeypatch.setattr(embedded, "_BETWEEN_LISTINGS", 0.05)
    with company_for(games.open(draws=True, size=(480, 270))) as company:
        company.game.click("friends")
        company.game.click("host")
        company.until_seated()
        assert company.visit.link.startswith("http://10.0.0.7:")
        company.game.click("addresses")
        company.game.click("192.168.64.1", times=2)
        company.game.click("done")
        assert company.visit.link.startswith("http://192.168.64.1:")
        computer.adapters = {"en0": "10.0.0.8"}
        company.until(lambda: company.visit.link.startswith("http://10.0.0.8:"))
    assert computer.listed_by.count(threading.current_thread()) == 1


def answers(server):
    try:
        return fetched(f"{server.url}/health")[0] == 200
    except OSError:
        return False


def test_a_caller_who_hangs_up_too_soon_does_not_end_the_listening(serve, monkeypatch, caplog):
    server = serve()
    accept, errors = server.loop.sock_accept, [errno.ECONNRESET, errno.EMFILE]

    async def as_on_windows(listener):
        if errors:
            raise OSError(errors.pop(), "The specified network name is no longer available")
        return await accept(listener)

    monkeypatch.setattr(server.loop, "sock_accept", as_on_windows)
    assert answers(server) and answers(server)
    assert (errors, caplog.text) == ([], "")


@pytest.mark.parametrize(
    "kill",
    [
        socket.socket.close,
        pytest.param(
            lambda listener: listener.shutdown(socket.SHUT_RDWR),
            marks=pytest.mark.skipif(sys.platform != "linux", reason="only Linux allows it"),
        ),
    ],
    ids=["closed", "shut down"],
)
def test_a_listener_that_dies_is_opened_again(serve, table, monkeypatch, caplog, kill):
    listener = listen("127.0.0.1", 0)
    monkeypatch.setattr(serving, "listen", lambda host, port: listener)
    server = serve()
    (seated,) = table(server, people=1, start=False)
    server.inside(lambda: kill(listener))
    until(lambda: "opened again" in caplog.text and answers(server))
    assert seated.ask("ping")["type"] == "pong"


def settled(client):
    until(lambda: client.poll() or client.lobby or client.why)
    return client.why


def test_a_first_call_that_is_refused_is_made_again(serve):
    with socket.socket() as unheard:
        unheard.bind(("127.0.0.1", 0))
        port = unheard.getsockname()[1]
        client = Client.create(f"127.0.0.1:{port}", Rules(), Player())
        time.sleep(0.6)
    server = serve(port=port)
    assert settled(client) is None
    assert len(server.rooms) == 1


@pytest.fixture
def stand_in(serve):
    """Starts a server that takes each arrival, and answers it as told."""
    host = serve()
    runners = []

    def start(answer, context=None):
        arrivals = []

        async def visit(request):
            websocket = web.WebSocketResponse()
            await websocket.prepare(request)
            arrivals.append(await websocket.receive_json())
            if answer:
                await websocket.send_json(answer)
            await websocket.receive()
            return websocket

        async def run():
            app = web.Application()
            app.router.add_get("/ws", visit)
            runners.append(web.AppRunner(app, shutdown_timeout=0.1))
            await runners[-1].setup()
            await web.TCPSite(runners[-1], "127.0.0.1", 0, ssl_context=context).start()
            return runners[-1].addresses[0][1]

        return asyncio.run_coroutine_threadsafe(run(), host.loop).result(30), arrivals

    yield start
    for runner in runners:
        asyncio.run_coroutine_threadsafe(runner.cleanup(), host.loop).result(30)


def test_an_arrival_that_gets_no_answer_is_not_sent_twice(stand_in, monkeypatch):
    monkeypatch.setattr(connection_thread, "_ANSWER_SECONDS", 1)
    port, arrivals = stand_in(None)
    assert settled(Client.join(f"127.0.0.1:{port}", Player(), "123456")) is Why.UNREACHABLE
    assert len(arrivals) == 1


@pytest.mark.parametrize(
    ("trusted_by", "why"),
    [("the system", Why.TABLE_FULL), ("SSL_CERT_FILE", Why.TABLE_FULL), ("nobody", Why.UNTRUSTED)],
)
def test_a_certificate_is_trusted_if_the_system_or_the_user_does(
    stand_in, tmp_path, monkeypatch, trusted_by, why
):
    authority, context = trustme.CA(), ssl.SSLContext(ssl.PROTOCOL_TLS_SERVER)
    authority.issue_cert("127.0.0.1").configure_cert(context)

    class Keychain(truststore.SSLContext):
        def __init__(self, protocol):
            super().__init__(protocol)
            authority.configure_trust(self)

    if trusted_by == "the system":
        monkeypatch.setattr(truststore, "SSLContext", Keychain)
    elif trusted_by == "SSL_CERT_FILE":
        authority.cert_pem.write_to_path(tmp_path / "own.pem")
        monkeypatch.setenv("SSL_CERT_FILE", str(tmp_path / "own.pem"))
    port, _arrivals = stand_in({"type": "ended", "why": "table_full", "retry": False}, context)
    assert settled(Client.join(f"https://127.0.0.1:{port}", Player(), "123456")) is why
