"""Inviting a party's phones."""

import errno

from words.common.labels import Question
from words.common.numbers import plural

INVITE, NOTE = "Invite", "Their phones"
TITLE, MASTERS_TITLE = "Scan to join", "Your own link"
HOW = "Join this Wi-Fi, scan the code, and tap your name."
HOW_ONLINE = "Scan the code or send the link, and tap your name."
MASTERS_HOW = "It shows every secret and acts for anyone. Keep it from the players."
NOBODY_YET = (
    "Nobody has got through. Guest Wi-Fi, a VPN or this computer's firewall may keep phones out. "
    "Try another address."
)
NOBODY_YET_ONLINE = (
    "Nobody has got through. Check that the tunnel runs, leads to port {port}, and passes WebSockets."
)
COPY, COPIED, NO_CLIPBOARD = "Copy link", "Copied.", "There is no clipboard here."
MORE, OPTIONS = "Options", "The invitation"
FREE = "Free"
CONNECTED, AWAY, ASKING, OPEN_SEAT = "Connected", "Away", "Asks for it", "No phone"
MASTERS_LINK, MASTERS_NOTE, PLAYERS_LINK = "Game master's link", "Shows it on this screen", "Players' link"
COUNT, AFTER_A_COUNT, WHEN_PRESSED = "The house rolls", "After a short count", "When I press"
ADDRESS, ONLY_ADDRESS = "Another address", "This computer has no other"
ONLINE, ONLINE_NOTE = "Online address", "A tunnel or a proxy"
NEW_LINK, NEW_LINK_NOTE = "New link", "Ends the old one"
CLOSE, CLOSE_NOTE = "Close the invitation", "Seats are kept"
RENEW = Question(
    "Make a new link?",
    "The old links stop working, yours too, and everyone takes their seat again.",
    NEW_LINK,
)
CANNOT = "Phones cannot be invited"
NOT_ON_THE_WEB = (
    "A page in a browser cannot host phones, but the desktop app can. Download it from the page where you "
    "found this game, and bring this party with Export."
)
BAD_PUBLIC_URL = "write an address such as https://example.org/dice/"


def links(players: str, masters: str) -> tuple[str, str]:
    """The two lines that `host` prints, which scripts may read."""
    return f"Players: {players}", f"Game master: {masters}"


def online_hint(port: int) -> str:
    return f"The address that leads to port {port}. Empty for none."


def watching(watchers: int) -> str:
    return f"{plural(watchers, 'other')} watching" if watchers else ""


def asks_for(name: str) -> str:
    return f"Someone asks for {name}'s seat. Open Invite to let them in."


def moved(port: int) -> str:
    return f"The usual port was taken, so the link has changed to port {port}. Open Invite to show it."


def not_kept(error: OSError) -> str:
    cause = error.strerror or "another copy has the saves"
    return f"The links and seats could not be saved for next time: {cause}."


def not_an_address(text: str) -> str:
    return f"{text[:40]!r} is not an IP address, such as 192.168.1.20"


def cannot_listen(address: str, port: int, error: OSError) -> str:
    """The usual causes are worded here, because `os.strerror` on Windows knows no socket's errors."""
    causes: dict[int | None, str] = {
        errno.EADDRINUSE: "it is already in use",
        errno.EADDRNOTAVAIL: "this computer does not have that address",
        errno.EACCES: "the system does not allow it",
    }
    cause = causes.get(error.errno, error.strerror)
    return f"cannot listen on {address} port {port}: {cause}"


def no_free_port(first: int) -> str:
    return f"no port from {first} on is free"
