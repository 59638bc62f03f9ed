"""Links as people type them, and the addresses that friends can reach this computer at."""

import ipaddress
import re
import socket
from typing import NamedTuple
from urllib.parse import urlsplit

from okey.errors import BadInput, quoted
from okey.i18n import _
from okey.net.pasted import link_in
from okey.rooms.limits import PORT
from okey.rooms.talk import one_line

EVERYWHERE = "0.0.0.0"
LOOPBACK = "127.0.0.1"
_VIRTUAL = re.compile("docker|br-|bridge|veth|virbr|vmnet|vbox|virtual|vmware|wsl", re.I)
_TUNNEL = re.compile(r"tun|tap|vpn|ipsec|^wg|wireguard|tailscale|zerotier|^zt", re.I)
# Set aside for documentation, so no network of its own is likely to claim it.
_FAR_AWAY = "198.51.100.1", 9
_HOST = re.compile(r"[\w-]{1,63}(\.[\w-]{1,63})*\.?|[0-9a-f:.]+")


class Network(NamedTuple):
    """One of this computer's addresses."""

    address: str
    adapter: str = ""


def spaced(code: str) -> str:
    """The code as it is read aloud: 482 913."""
    return f"{code[:3]} {code[3:]}"


def site_of(host: str, port: int) -> str:
    return f"http://[{host}]:{port}" if ":" in host else f"http://{host}:{port}"


def read_link(typed: str) -> tuple[str, str | None]:
    """The site and, if there is one, the code in a link or in an address such as 192.168.1.20."""
    text, code = link_in(typed)
    message = _("{text} is not a link or an address: write it like 192.168.1.20:8101")
    try:
        parts = urlsplit(text if "://" in text else f"http://{text}")
        host, port = parts.hostname or "", parts.port
    except ValueError:
        raise BadInput(message.format(text=quoted(one_line(typed)))) from None
    if parts.scheme not in ("http", "https") or not _HOST.fullmatch(host) or host.isdecimal():
        raise BadInput(message.format(text=quoted(one_line(typed))))
    port = port or (None if "://" in text else PORT)
    site = f"{parts.scheme}://{f'[{host}]' if ':' in host else host}{f':{port}' if port else ''}"
    return site, code


def is_loopback(host: str) -> bool:
    try:
        return ipaddress.ip_address(host).is_loopback
    except ValueError:
        return host == "localhost"


def may_have_moved(was: str, now: str) -> bool:
    """Whether a token from one site may go to the other. Anyone can write a link with its code."""
    old, new = (urlsplit(read_link(site)[0]) for site in (was, now))
    if (old.scheme, new.scheme) == ("https", "http"):
        return False
    hosts = old.hostname or "", new.hostname or ""
    return hosts[0] == hosts[1] or all(map(_is_at_home, hosts))


def _is_at_home(host: str) -> bool:
    try:
        return not ipaddress.ip_address(host).is_global
    except ValueError:
        return "." not in host.removesuffix(".local")


def own_networks() -> list[Network]:
    """This computer's IPv4 addresses, the likeliest home network first. Slow on Windows."""
    import ifaddr

    routed = _routed_from()
    found = {
        ip.ip: Network(ip.ip, adapter.nice_name)
        for adapter in ifaddr.get_adapters()
        for ip in adapter.ips
        if isinstance(ip.ip, str) and ip.ip != EVERYWHERE and not is_loopback(ip.ip)
    }

    def doubts(network: Network) -> tuple[bool, ...]:
        address = ipaddress.ip_address(network.address)
        return (
            address.is_link_local,
            # A VPN takes the default route, but the phones in the room are not on it.
            bool(_TUNNEL.search(network.adapter)),
            network.address != routed,
            bool(_VIRTUAL.search(network.adapter)),
            not network.address.startswith("192.168."),
            not address.is_private,
        )

    return sorted(found.values(), key=doubts)


def _routed_from() -> str | None:
    """The address of the default route. Connecting a UDP socket finds it, and sends nothing."""
    try:
        with socket.socket(socket.AF_INET, socket.SOCK_DGRAM) as probe:
            probe.connect(_FAR_AWAY)
            return str(probe.getsockname()[0])
    except OSError:
        return None


def networks_of(host: str) -> list[Network]:
    """Where other devices can reach a server that listens on this host."""
    if host in (EVERYWHERE, "::"):
        return own_networks()
    return [] if is_loopback(host) else [Network(host)]


def reachable_at(host: str) -> list[str]:
    """The addresses of a server that listens on this host. There is always one."""
    return [network.address for network in networks_of(host)] or [from_here(host)]


def from_here(host: str) -> str:
    """Where this computer reaches its own server."""
    return {EVERYWHERE: LOOPBACK, "::": "::1"}.get(host, host)


def qr_squares(link: str) -> list[list[bool]]:
    """The rows of the link's QR code, true where it is dark, with its quiet border."""
    import segno

    rows = segno.make_qr(link, error="m").matrix_iter(border=4)
    return [[bool(square) for square in row] for row in rows]
