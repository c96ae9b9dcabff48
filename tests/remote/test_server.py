"""Who gets in, what they are sent, and what is refused."""

import errno
import json
import socket
from contextlib import ExitStack, suppress
from dataclasses import replace
from http.client import HTTPConnection
from types import SimpleNamespace
from unittest.mock import Mock

import pytest
from websockets.exceptions import ConnectionClosed, InvalidStatus

from play.settlement import CAUGHT
from remote import addresses, server
from remote.page_files import first_load, page_files
from rules.machine import Kind, Refused
from words.party import phone as words


def get(table, path, method="GET", **headers):
    connection = HTTPConnection("127.0.0.1", table.host.invitation.port, timeout=10)
    connection.request(method, path, headers=headers)
    response = connection.getresponse()
    response.body = response.read()
    connection.close()
    return response


@pytest.mark.parametrize("path", ["/", "/dice/"])
def test_the_page_comes_with_a_policy_tells_nothing_and_changes_nothing(table, path):
    before, response = table.host.invitation, get(table, path)
    table.frame()
    assert (response.status, b"Amount" in response.body, table.host.invitation) == (200, True, before)
    assert "default-src 'none'" in response.headers["Content-Security-Policy"]
    assert before.players_link.encode() not in response.body


@pytest.mark.parametrize(
    "path", ["/../main.py", "/%2e%2e/host.py", "/party1.json", "/server.py", "/page", "/..%5cmain.py"]
)
def test_no_file_but_the_pages_own_is_served(table, path):
    assert get(table, path).status == 404


def test_the_page_is_under_600_kb_with_every_die_that_a_first_view_can_show():
    assert 300_000 < first_load() < 600_000


def test_every_way_that_a_round_can_end_has_a_picture():
    endings = {*Kind, CAUGHT} - {Kind.NUMBER, Kind.TRAPDOOR}
    assert {f"ending-{ending}.webp" for ending in endings} <= page_files().keys()


@pytest.mark.parametrize("origin", ["http://example.org", "null", None])
def test_another_origin_is_refused(join, origin):
    with pytest.raises(InvalidStatus, match="403"):
        join(origin=origin)


def test_the_public_address_is_an_origin_of_ours(table, dial):
    link = table.host.link(False)
    table.host.seating.change(replace(table.host.invitation, public_url="https://example.org:443/dice/"))
    assert dial(link, table.frame, origin="https://example.org").view


def test_a_wrong_link_sees_nothing(table, dial):
    stranger = dial(f"{table.host.base_url}#{'x' * 22}", table.frame)
    assert [each["text"] for each in stranger.heard] == [words.LINK_ENDED.text]


def test_a_message_over_4_kb_is_cut_off_and_one_of_4_kb_is_answered(join):
    first, second = join("A"), join("B")
    assert first.send("x" * 4096)["refused"]
    assert first.send("x" * 4097) == {"code": 1009}
    assert not second.bet("5")["refused"]


def test_a_flood_is_cut_off_while_the_others_play_on(join, monkeypatch):
    monkeypatch.setattr(server, "monotonic", lambda: 0.0)  # so it is a flood however slowly it is sent
    flooder, other = join(), join("B")
    with suppress(ConnectionClosed):  # the cut may come before the last is sent
        for _ in range(2 * server.BURST):
            flooder.socket.send("{}")
    flooder.until(lambda: flooder.ended)
    assert (flooder.ended["text"], other.bet("5")["refused"]) == (words.FLOOD.text, False)


def test_watchers_cannot_crowd_a_seat_out(join):
    seated = join("A")
    seated.close()
    watchers = [join() for _ in range(server.MOST_WATCHERS + 2)]
    assert [phone.ended["text"] for phone in watchers[-1:]] == [words.FULL.text]
    assert sum(phone.view is not None for phone in watchers) == server.MOST_WATCHERS
    assert not join(key=seated.key).bet("5")["refused"]


def test_idle_streams_make_way_for_a_phone(table, join, monkeypatch):
    monkeypatch.setattr(server, "MOST_STREAMS", 8)
    first = join("A")
    with ExitStack() as stack:
        address = ("127.0.0.1", table.host.invitation.port)
        idle = [
            stack.enter_context(socket.create_connection(address, server.IDLE_SECONDS / 2)) for _ in range(12)
        ]
        second = join("B")
        assert idle[0].recv(1) == b""
        assert not first.bet("5")["refused"] and not second.bet("5")["refused"]


def test_a_seats_oldest_tab_makes_way_for_a_fourth(join):
    first = join("A")
    tabs = [join(key=first.key) for _ in range(3)]
    first.until(lambda: first.ended)
    assert (first.ended["text"], [tab.panel["name"] for tab in tabs]) == (
        words.OPEN_ELSEWHERE.text,
        ["A"] * 3,
    )


def test_a_phone_that_stops_reading_is_dropped(table, join):
    stalled, other = join("A", max_queue=1), join("B")
    connection = next(iter(table.host._views))
    for _ in range(3 * server.MOST_UNSENT):
        connection.send(json.dumps({"type": "notice", "text": "x" * 200_000}))
    other.until(lambda: other.view["players"][0]["presence"] == "away")
    assert not other.bet("5")["refused"] and stalled.panel["name"] == "A"


def test_a_port_that_is_taken_gives_way_to_the_next_unless_it_was_asked_for(table):
    port = table.host.invitation.port
    with addresses.listen("127.0.0.1", port, exactly=False) as other:
        assert other.getsockname()[1] > port
    with pytest.raises(Refused, match="already in use"):
        addresses.listen("127.0.0.1", port, exactly=True)


@pytest.mark.parametrize(
    ("code", "cause"),
    [
        (errno.EADDRNOTAVAIL, "does not have that address"),
        (errno.EACCES, "not allow"),
        (errno.EMFILE, "Too many"),
    ],
)
def test_an_address_that_cannot_be_used_is_refused_with_its_cause(code, cause, monkeypatch):
    monkeypatch.setattr("socket.create_server", Mock(side_effect=OSError(code, "Too many files")))
    with pytest.raises(Refused, match=cause):
        addresses.listen("127.0.0.1", 8642, exactly=True)


def test_the_likeliest_address_comes_first(monkeypatch):
    found = {
        "lo": "127.0.0.1", "docker0": "172.17.0.1", "tun0": "10.8.0.2", "vboxnet0": "192.168.56.1",
        "eth1": "169.254.3.3", "wlan6": ("fe80::1", 0, 2), "wlan0": "10.0.0.7",
    }  # fmt: skip
    adapters = [SimpleNamespace(nice_name=name, ips=[SimpleNamespace(ip=ip)]) for name, ip in found.items()]
    monkeypatch.setattr("ifaddr.get_adapters", lambda: adapters)
    ranked = addresses.reachable(addresses.EVERYWHERE)
    assert (ranked[0], ranked[-2:], len(ranked)) == ("10.0.0.7", ["169.254.3.3", "127.0.0.1"], 6)


@pytest.mark.parametrize(
    ("typed", "url"),
    [
        (" Example.org/dice ", "https://example.org/dice/"),
        ("HTTP://127.0.0.1:8080", "http://127.0.0.1:8080/"),
        ("https://[::1]:8443/a/b//", "https://[::1]:8443/a/b/"),
    ],
)
def test_an_online_address_as_people_type_it(typed, url):
    assert addresses.parse_public_url(typed) == url


@pytest.mark.parametrize(
    "typed",
    [
        "ftp://a.b",
        "https://",
        "a b",
        "https://a.b:99999",
        "https://a.b/?x",
        "a.b/#c",
        "me@a.b",
        "[",
        "a" * 300,
    ],
)
def test_a_bad_online_address_is_refused(typed):
    with pytest.raises(Refused, match="such as"):
        addresses.parse_public_url(typed)
