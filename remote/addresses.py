"""Where the server listens, and which of the machine's addresses a phone is likeliest to reach."""

import errno
import re
import socket
from ipaddress import ip_address, ip_network
from urllib.parse import urlsplit

import ifaddr

from play.fields import LAST_PORT, LONGEST_URL
from rules.machine import Refused
from words.party import invite as words

EVERYWHERE, LOOPBACK = "0.0.0.0", "127.0.0.1"
FIRST_PORT, PORTS_TRIED = 8642, 50
_VIRTUAL = re.compile(
    r"docker|^br-|veth|vir|vmnet|vmware|vbox|^u?tun|^tap|^wg|wireguard|tailscale|^zt|vpn", re.I
)
_HOME_NETWORKS = [ip_network(each) for each in ("192.168.0.0/16", "10.0.0.0/8", "172.16.0.0/12")]
_HOST = re.compile(r"[a-z0-9]([a-z0-9.-]*[a-z0-9])?|[0-9a-f:]+")


def listen(bind: str, port: int, exactly: bool) -> socket.socket:
    """Listen on the port, or unless `exactly` on the next that is free. Raises `Refused` with the cause."""
    try:
        family = socket.AF_INET6 if ip_address(bind).version == 6 else socket.AF_INET
    except ValueError:
        raise Refused(words.not_an_address(bind)) from None
    for each in range(port, port + 1 if exactly else min(port + PORTS_TRIED, LAST_PORT + 1)):
        try:
            return socket.create_server((bind, each), family=family)
        except OSError as error:
            if exactly or error.errno not in (errno.EADDRINUSE, errno.EACCES):
                raise Refused(words.cannot_listen(bind, each, error)) from None
    raise Refused(words.no_free_port(port))


def reachable(bind: str) -> list[str]:
    """The addresses to put in a link, the likeliest first. Nothing is contacted to find them."""
    if not ip_address(bind).is_unspecified:
        return [bind]
    found = [(ip.ip, adapter.nice_name) for adapter in ifaddr.get_adapters() for ip in adapter.ips]
    ranks = {address: _rank(address, name) for address, name in found if isinstance(address, str)}
    return sorted(ranks, key=ranks.__getitem__) or [LOOPBACK]


def local_url(address: str, port: int) -> str:
    return f"http://{f'[{address}]' if ':' in address else address}:{port}/"


def parse_public_url(text: str) -> str:
    """A tunnel's or a proxy's address as a link begins with it. One with no scheme is taken to be HTTPS."""
    text = text.strip()
    if not text:
        return ""
    try:
        url = urlsplit(text if "://" in text else f"https://{text}")
        usable = url.scheme in ("http", "https") and url.port != 0 and _HOST.fullmatch(url.hostname or "")
    except ValueError:
        usable = False
    plain = text.isascii() and text.isprintable() and not re.search(r"[ ?#@\\]", text)
    if not usable or not plain or len(text) > LONGEST_URL:
        raise Refused(words.BAD_PUBLIC_URL)
    return f"{url.scheme}://{url.netloc.lower()}{url.path.rstrip('/')}/"


def origin_of(url: str) -> str:
    """The `Origin` that a browser sends from a page at this address."""
    scheme, host = urlsplit(url)[:2]
    return f"{scheme}://{host.removesuffix(':443' if scheme == 'https' else ':80')}"


def _rank(address: str, adapter: str) -> tuple[bool, bool, bool, int]:
    ip = ip_address(address)
    home = next((rank for rank, network in enumerate(_HOME_NETWORKS) if ip in network), len(_HOME_NETWORKS))
    return ip.is_loopback, ip.is_link_local, bool(_VIRTUAL.search(adapter)), home
