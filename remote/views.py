"""The whole of what one actor may know, ready for a page to show. It never holds the generator."""

from collections.abc import Iterable
from functools import cache, lru_cache
from itertools import islice, takewhile
from typing import NamedTuple

from play.party import bets
from play.party.coins import rounded
from play.party.command import Actor
from play.party.corrections import Undo
from play.party.ledger import Action, Entry
from play.party.lines import lines_of
from play.party.money import Adjust
from play.party.standing import Player
from play.party.state import Party
from play.party.story.values import Place
from play.terms import Terms
from remote import hands
from remote.forms import Json, button, order
from remote.master_forms import master_forms, player_forms
from remote.messages import Approve, Claim, Free
from remote.panel import panel
from rules.catalogue import GAMES
from rules.house import HouseRules
from saves.format.values import plain
from words.games import CREDIT, GAME_WORDS
from words.games.lessons import lessons
from words.party import chat as chat_words
from words.party import ledger as ledger_words
from words.party import money as money_words
from words.party import phone as words
from words.party import powers as power_words
from words.party import rivals as rival_words
from words.party import rulings as ruling_words
from words.party import scene as scene_words
from words.party import story
from words.party import table as table_words

HISTORY_LINES, HISTORY_ROWS = 40, 1500
TALES, TALE_ROWS = 2, 40


class Room(NamedTuple):
    """What a view needs besides the party."""

    held: frozenset[int] = frozenset()
    connected: frozenset[int] = frozenset()
    asked_for: frozenset[int] = frozenset()
    """These three are seats: held by phones, with a phone connected, and waiting for approval."""
    countdown: int | None = None
    warning: str = ""
    """Something that is going wrong, for the game master to know."""


def _public_view(party: Party, room: Room) -> Json:
    """The table as the window shows it."""
    now, game = party.now, GAME_WORDS[party.game]
    rounds = [player.public_round for player in now.seated if player.public_round]
    house = rounds[0].terms.rules if now.playing and rounds else now.in_force.house
    return {
        "type": "view",
        "party": party.name,
        "game": party.game,
        "game_name": game.name,
        "title": words.title(game.name, now.current),
        "round": now.number,
        "revision": party.revision,
        "corrections": party.corrections,
        "status": words.status(party, room.countdown),
        "count": room.countdown,
        "bank": "" if now.bank is None else words.bank(rounded(now.bank, now.coin), now.coin),
        "house": hands.house_die(rounds[0]) if rounds and GAMES[party.game].one_house_roll else None,
        "players": [_player(party, player, room) for player in now.seated],
        "rules": _rules(party.game, house),
        "credit": CREDIT,
        "place": _place(party),
        "contest": _contest(party),
        "tales": _tales(party),
        "last_round": chat_words.round_text(
            chat_words.rows_of_round(reversed(party.ledger), now.current - 1)
        ),
        "seats": [],
        "panels": [],
        "master": None,
        "leave": None,
    }


def views_for(party: Party, room: Room, actors: Iterable[Actor]) -> dict[Actor, Json]:
    """For each actor, the public view with what they alone may know and do."""
    public, seated, members = _public_view(party, room), party.now.seated, party.now.members
    panel_of = cache(lambda id_: panel(party, party.now.player(id_)))

    def view_for(actor: Actor) -> Json:
        if actor.master:
            players = [row | _secrets(player) for row, player in zip(public["players"], seated, strict=True)]
            panels = [_with_powers(panel_of(player.id), party, player, room) for player in members]
            return public | {"players": players, "panels": panels, "master": _master(party, room)}
        if own := next((player for player in members if player.id == actor.seat), None):
            return public | {"panels": [panel_of(own.id)], "leave": plain(Free(own.id))}
        return public | {"seats": [_seat(player, room) for player in members]}

    return {actor: view_for(actor) for actor in actors}


def history(party: Party, actor: Actor, newest_first: Iterable[Entry]) -> Json:
    """A player's own latest lines of the ledger, or everyone's for the game master."""
    rows = (row for row in islice(newest_first, HISTORY_ROWS) if actor.master or row.player == actor.seat)
    lines = []
    for line in islice(lines_of(rows), HISTORY_LINES):
        last, coin = (line.live or line.rows)[-1], party.now.coin
        shown = bool(line.live) and last.player is not None
        lines.append(
            {
                "round": last.round,
                "what": words.history_line(last.name if actor.master else "", ledger_words.line(line)),
                "change": ledger_words.gold(line.change, last, coin) if shown else "",
                "purse": ledger_words.gold(line.purse, last, coin, sign=False) if shown else "",
            }
        )
    return {"type": "history", "lines": lines}


@lru_cache(maxsize=4)
def _rules(game: str, house: HouseRules) -> list[Json]:
    return [{"title": each.title, "text": each.text} for each in lessons(game, Terms(house))]


def _place(party: Party) -> Json | None:
    place = party.now.place
    if place == Place(place.id):
        return None
    return {"portrait": place.portrait, "text": words.where(story.tavern(place), story.dealer(place))}


def _contest(party: Party) -> Json | None:
    now = party.now
    if now.contest is None:
        return None
    title = scene_words.contest_round(now, now.contest, bool(now.playing))
    return {"title": title, "text": scene_words.contest_standing(now, now.contest)}


def _tales(party: Party) -> list[Json]:
    """Why play has stopped, or else the latest that has happened in the story since anyone threw."""
    live = (row for row in party.ledger[: -TALE_ROWS - 1 : -1] if not row.voided)
    rows = takewhile(lambda row: row.action not in (Action.THROW, Action.CASH_OUT), live)
    tales = list(islice(filter(None, map(story.tale, rows)), TALES))
    if party.now.halted:
        tales = [ruling_words.matter(party.now), *tales[:1]]
    return [tale._asdict() for tale in tales]


def _player(party: Party, player: Player, room: Room) -> Json:
    round_ = player.public_round
    return {
        "player": player.id,
        "name": player.name,
        "colour": player.colour,
        "purse": money_words.coins(player.gold, party.now.coin),
        "presence": words.presence(player, player.id in room.held, player.id in room.connected),
        "portrait": player.rival.portrait if player.rival else "",
        "says": rival_words.remark(party.now, player).text if player.rival and party.betting else "",
        "tags": " · ".join(table_words.tags(party.now, player, not party.betting)),
        "state": words.state(party, player),
        "result": words.result(player),
        "brief": words.brief(player),
        "net": (round_.net > 0) - (round_.net < 0) if round_ else 0,
        "house": hands.house_die(round_) if round_ and not GAMES[party.game].one_house_roll else None,
        "hands": hands.hands(round_) if round_ and not player.cup else [],
        "throws": hands.throws(round_) if round_ else 0,
        "cup": bool(player.cup),
        "secret": "",
    }


def _secrets(player: Player) -> Json:
    return {"secret": words.secret(player)}


def _seat(player: Player, room: Room) -> Json:
    held, asked = player.id in room.held, player.id in room.asked_for
    note = words.TAKEN if held else words.ASKED_FOR if asked else ""
    return button(player.name, None if held else plain(Claim(player.id)), note) | {"colour": player.colour}


def _with_powers(own: Json, party: Party, player: Player, room: Room) -> Json:
    free = plain(Free(player.id)) if player.id in room.held else None
    forms = [*own["forms"], *player_forms(party, player)]
    return own | {"adjust": order(party, Adjust(player.id, 0)), "free": free, "forms": forms}


def _master(party: Party, room: Room) -> Json:
    begin = order(party, bets.Begin()) if bets.are_in(party) else None
    undo = order(party, Undo()) if party.past else None
    undone = power_words.undoable(party) if party.past else power_words.NOTHING_TO_UNDO
    requests = [
        button(words.approval(player.name, yes), plain(Approve(player.id, yes)), primary=yes)
        for player in party.now.seated
        if player.id in room.asked_for
        for yes in (True, False)
    ]
    buttons = [
        button(table_words.HOUSE_ROLLS, begin, "" if begin else words.BETS_FIRST, primary=bool(begin)),
        button(power_words.UNDO, undo, undone),
    ]
    return {"buttons": [*requests, *buttons], "warning": room.warning, "forms": list(master_forms(party))}
