"""A table's code and link, and the addresses that friends can reach this computer at."""

import ipaddress
import re
import secrets
import unicodedata
from urllib.parse import urlsplit

from okey.errors import BadInput, quoted
from okey.i18n import _
from okey.net.limits import PORT
from okey.net.talk import one_line

CODE_LENGTH = 6
EVERYWHERE = "0.0.0.0"
LOOPBACK = "127.0.0.1"
_VIRTUAL = re.compile("docker|br-|veth|virbr|vmnet|vbox|virtual|vmware|wsl|u?tun|tap", re.I)
_HOST = re.compile(r"[\w-]{1,63}(\.[\w-]{1,63})*\.?|[0-9a-f:.]+")


def fresh_code() -> str:
    """Digits, since they read aloud in any language and every phone has a pad for them."""
    lowest: int = 10 ** (CODE_LENGTH - 1)
    return str(lowest + secrets.randbelow(9 * lowest))


def read_code(typed: str) -> str | None:
    letters = [c for c in one_line(typed) if c != " " and unicodedata.category(c) != "Pd"]
    if len(letters) != CODE_LENGTH or not all(map(str.isdecimal, letters)):
        return None
    return "".join(str(int(digit)) for digit in letters)


def spaced(code: str) -> str:
    """The code as it is read aloud: 482 913."""
    return f"{code[:3]} {code[3:]}"


def site_of(host: str, port: int) -> str:
    return f"http://[{host}]:{port}" if ":" in host else f"http://{host}:{port}"


def link_to(site: str, code: str) -> str:
    return f"{site}/t/{code}"


def read_link(typed: str) -> tuple[str, str | None]:
    """The site and, if there is one, the code in a link or in an address such as 192.168.1.20."""
    text = one_line(typed)
    message = _("{text} is not a link or an address: write it like 192.168.1.20:8101")
    try:
        parts = urlsplit(text if "://" in text else f"http://{text}")
        host, port = parts.hostname or "", parts.port
    except ValueError:
        raise BadInput(message.format(text=quoted(text))) from None
    if parts.scheme not in ("http", "https") or not _HOST.fullmatch(host) or host.isdecimal():
        raise BadInput(message.format(text=quoted(text)))
    port = port or (None if "://" in text else PORT)
    site = f"{parts.scheme}://{f'[{host}]' if ':' in host else host}{f':{port}' if port else ''}"
    found = re.fullmatch("/t/([^/]+)/?", parts.path, re.I)
    return site, read_code(found[1]) if found else None


def is_loopback(host: str) -> bool:
    try:
        return ipaddress.ip_address(host).is_loopback
    except ValueError:
        return host == "localhost"


def own_addresses() -> list[str]:
    """This computer's IPv4 addresses, the likeliest home network first. Nothing is sent."""
    import ifaddr

    found = []
    for adapter in ifaddr.get_adapters():
        for ip in adapter.ips:
            if isinstance(ip.ip, str) and not (address := ipaddress.ip_address(ip.ip)).is_loopback:
                virtual = bool(_VIRTUAL.search(adapter.nice_name))
                at_home = ip.ip.startswith("192.168.")
                rank = address.is_link_local, virtual, not at_home, not address.is_private
                found.append((rank, ip.ip))
    return list(dict.fromkeys(address for _rank, address in sorted(found)))


def reachable_at(host: str) -> list[str]:
    """The addresses of a server that listens on this host. There is always one."""
    return (own_addresses() or [LOOPBACK]) if host in (EVERYWHERE, "::") else [host]


def qr_squares(link: str) -> list[list[bool]]:
    """The rows of the link's QR code, true where it is dark, with its quiet border."""
    import segno

    rows = segno.make_qr(link, error="m").matrix_iter(border=4)
    return [[bool(square) for square in row] for row in rows]
