"""Whatever anyone sends, gold is conserved, and no view holds what its actor may not know."""

import json
import re
from random import Random

import pytest

from play.party import options, seats
from play.party.apply import apply
from play.party.command import MASTER
from play.party.details import Cheated
from play.party.standing import Check
from remote.server import Arrived, Said
from rules.catalogue import GAMES
from rules.house import parse_rules
from saves.format.codec import decode, encode
from saves.snapshot import snapshot
from tests.party.helpers import assert_the_books_balance
from tests.remote.helpers import Table, buttons_of, filled_in, with_id

JUNK = [None, -60, 2.5, 10**80, True, "", "x", "\ud800", [], [6, 6], {}, {"type": "undo"}]
NOT_JSON = ["", "{", "[" * 4000, "null", "1" * 4000, b"\xff\xfe\x00", '{"type": []}']


class Page:
    """Stands in for a connection, so that thousands of messages take no time."""

    def __init__(self, table, link):
        self.link, self.key, self.heard, self.view, self._table = link, "none", [], None, table
        table.host._server.inbox.put(Arrived(self))

    def send(self, text):
        self.heard.append(text)
        self.view = message if (message := json.loads(text))["type"] == "view" else self.view

    def says(self, message):
        text = message if isinstance(message, str | bytes) else json.dumps(message)
        self._table.host._server.inbox.put(Said(self, text))
        self._table.frame()
        self._table.frame()
        return json.loads(self.heard[-1])


def offers(view, random):
    """Every message that the page could send by a press, weighted toward playing on."""
    found = [button["message"] for button in (view["master"] or {"buttons": []})["buttons"][:1] * 6]
    for panel in view["panels"]:
        found += [button["message"] for button in buttons_of(panel)] * 4
        if bet := panel["bet"]:
            found += [bet["bet"] | {"amount": random.choice(["1", "5", "20"])}] * (
                1 if bet["answered"] else 8
            )
        payments = [button["message"] for payee in panel["pay"]["payees"] for button in payee["buttons"]]
        found.append(random.choice(payments) | {"amount": random.choice(["3", "-60", "9999"])})
    forms = [
        *(view["master"] or {"forms": []})["forms"],
        *(f for panel in view["panels"] for f in panel["forms"]),
    ]
    wanted = [form for form in forms if form["id"] in ("ruling", "plea", "end_contest") and form["urgent"]]
    for form in wanted * 6 or random.sample(forms, min(1, len(forms))):
        if form["buttons"] and form["id"] not in ("skill", "cash_out"):
            found.append(filled_in(form, random.choice(form["buttons"]), random))
    if view["master"] and random.random() < 0.5:
        found += [view["master"]["buttons"][1]["message"], view["panels"][0]["adjust"] | {"amount": "+7"}]
    return [message for message in found if message] or [{"type": "history"}]


def spoilt(message, random):
    message = json.loads(json.dumps(message))
    part = message.get("command", message) if random.random() < 0.8 else message
    part[random.choice(list(part))] = random.choice(JUNK)
    return message


def own_part(player):
    return player.wager, player.round, player.cup, player.sleights


@pytest.mark.parametrize("seed", range(3))
def test_gold_is_conserved_and_no_view_tells_a_secret(home, seed, monkeypatch):
    monkeypatch.setattr("os.fsync", lambda descriptor: None)
    random, table = Random(seed), Table(home, list(GAMES)[seed % 3], A=900, B=900, C=900)
    monkeypatch.setattr(
        table.host._server, "send_all", lambda messages: [page.send(text) for page, text in messages]
    )
    party, invitation = table.party, table.host.invitation
    apply(party, MASTER, options.SetRules(parse_rules([f"split={'keep' if seed == 1 else 'fresh'}"])))
    master, watcher = Page(table, invitation.masters_link), Page(table, invitation.players_link)
    seated = {Page(table, invitation.players_link): player.id for player in party.now.players}
    for page, id_ in seated.items():
        page.says({"type": "claim", "player": id_})
    pages, sent, unseen = [master, watcher, *seated], [], 0
    for step in range(400):
        if step % 75 == 0:
            for player, check in zip(party.now.players, (Check(5), None), strict=False):
                apply(party, MASTER, seats.SetSkill(player.id, 9, check))
            party.past = []
            table.frame()
            table.frame()
        page, luck = random.choice(pages), random.random()
        message = with_id(random.choice(offers(page.view, random)))
        if luck < 0.3 and sent:  # repeated, late, or someone else's
            message = random.choice(sent[-25:])
            message = message | {"command": message["command"] | {"id": ""}} if luck < 0.15 else message
        elif luck < 0.42:
            message = spoilt(message, random) if luck < 0.4 else random.choice(NOT_JSON)
        elif "command" in message:
            sent.append(message)
        before, saved, heard = party.now, snapshot(party), {each: len(each.heard) for each in pages}
        reply = page.says(message)

        assert_the_books_balance(party)
        if reply.get("refused", True) or page is watcher:
            assert party == saved
        for was, now in zip(before.players[:3], party.now.players, strict=False):
            if page is not master and seated.get(page) != now.id:
                assert (own_part(now), now.gold >= was.gold) == (own_part(was), True)
            if was.cup and now.cup and was.cup != now.cup and party.past:
                unseen += 1
                others = (each for each in pages if each not in (master, page) and seated.get(each) != now.id)
                assert all(len(each.heard) == heard[each] for each in others)
        for each in (watcher, *seated):
            assert {panel["player"] for panel in each.view["panels"]} == {seated.get(each)} - {None}
            assert each.view["master"] is None
            assert all(not row["hands"] for row in each.view["players"] if row["cup"])
        assert not any(str(party.chance.seed) in text for each in pages for text in each.heard[heard[each] :])

    honest = list(seated)[2]
    assert not re.search(
        r"\d sleight|\(sleight|cheated|may cheat|d20\+|comes up \d times|is loaded\. The",
        "".join([*watcher.heard, *honest.heard]),
    )
    assert re.search(r"\d sleight", "".join(master.heard))
    for page in pages:
        secrets = {invitation.masters_link, *(each.key for each in seated)} - {page.key}
        assert not any(secret in text for secret in secrets for text in page.heard)
    assert decode(type(party), encode(party)).now == party.now and not table.store.trouble
    assert unseen and party.now.number >= 3 and any(isinstance(row.detail, Cheated) for row in party.ledger)
    table.close()
