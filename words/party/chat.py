"""A party's evening as text for a chat, and posting it there."""

import re
import unicodedata
from collections.abc import Iterable, Mapping
from itertools import takewhile

from play.party.coins import Coin
from play.party.details import Cheated, Rolled
from play.party.ledger import Action, Entry
from play.party.lines import without_secrets
from play.party.money import PAYMENTS
from play.party.recap import Closing, Recap, Share
from play.party.state import Party
from rules.catalogue import GAMES
from rules.machine import Kind
from words.common.numbers import listed, plural, signed
from words.games import GAME_WORDS
from words.games.outcomes import NAMES
from words.party import ledger, money, sheets, story

CHAT, OFF, ON, FAILING = "Discord", "Post each round", "Posting", "Failing"
MEANING = (
    "In a channel's settings, make a webhook under Integrations, and paste its address here. "
    "Each round, the story and the recap are then posted, but no loaded die or unseen sleight."
)
SET_ADDRESS, CHANGE_ADDRESS, ADDRESS_NOTE = "Webhook address", "Change the address", "Kept out of exports"
PASTE = "Paste it with Ctrl+V. It stays hidden."
STOP, POST_RECAP, POSTED = "Stop posting", "Post it", "It is on its way to Discord."
BAD_ADDRESS = "that is not a Discord webhook's address"
GONE = "Discord does not know this webhook. It may have been deleted"
UNREACHABLE, TOO_FAST = "Discord cannot be reached", "Discord has asked the game to slow down"
BACKLOG = "too much was waiting, so the oldest posts were dropped"
RECOVERED = "Discord is taking posts again."
FAILING_NOTE = "Discord is failing"
COPY_ROUND, COPY, NO_ROUND = "Copy the round", "Copy", "Nobody has finished that round."

_HARMLESS = str.maketrans("@#*_~`|<>[]\\:/", "＠＃∗‗∼´¦‹›()∖∶∕")
"""Chats read these as mentions, links, emoji or emphasis, and read their lookalikes as text."""
_PURSE_NEWS = {
    Action.CHECK_IN: "checks in",
    Action.BUY_IN: "buys in",
    Action.WITHDRAW: "withdraws",
    Action.PAYOUT: "is paid from the pot",
}
_MOVING_GOLD = (*PAYMENTS, *_PURSE_NEWS, Action.ADJUST, Action.REFUND, Action.RULING)
_LEFT_TO_RIGHT = "\u200e"


def greeting(party: Party) -> str:
    return f"Tavern Dice will post the rounds of {for_chat(party.name)} here."


def answered(status: int) -> str:
    return f"Discord answered with error {status}"


def failing(cause: str, waiting: int) -> str:
    left = f" {plural(waiting, 'post')} will be tried again." if waiting else ""
    return f"The chat is failing: {cause}.{left}"


def not_kept(error: OSError) -> str:
    return f"The webhook could not be saved for next time: {error.strerror or 'another copy has the saves'}."


def corrected(text: str) -> str:
    return f"Corrected: {text}"


def taken_back(text: str) -> str:
    return f"Taken back: {text}"


def round_taken_back(number: int) -> str:
    return taken_back(f"round {number}.")


def for_chat(name: str) -> str:
    """A name that can ping nobody, and cannot turn the text after it round."""
    kinds = [unicodedata.bidirectional(letter) for letter in name]
    kept = (c for c, kind in zip(name, kinds, strict=True) if not re.fullmatch("(LR|RL)[EOI]|FSI", kind))
    return "".join(kept).translate(_HARMLESS) + _LEFT_TO_RIGHT * ("R" in kinds or "AL" in kinds)


def rows_of_round(newest_first: Iterable[Entry], number: int) -> list[Entry]:
    """What everyone saw of a round's play, oldest first. No row is further out of order than a round."""
    near = takewhile(lambda row: row.voided or row.round >= number - 1, newest_first)
    rows = without_secrets(row for row in near if row.round == number and row.moves is not None)
    return [row for row in rows if not row.voided][::-1]


def news(row: Entry, purses: Mapping[int, int] | None = None) -> str:
    """What the chat is told of a row outside a round: its tale, and whatever it did to a purse.

    Any `purses`, by players' ids, are told in the place of the one that the row left.
    """
    tale = story.tale(row, for_chat)
    if row.action not in _MOVING_GOLD or not row.change:
        return tale.text if tale else ""
    what = tale.text if tale else _change_of_purse(row)
    purse = (purses or {}).get(row.player or 0, row.purse)
    return f"{what} Purse {money.coins(purse, row.coin)}."


def _change_of_purse(row: Entry) -> str:
    who, change = for_chat(row.name), signed(row.change)
    if row.action in _PURSE_NEWS:
        return f"{who} {_PURSE_NEWS[row.action]}, {change}."
    return f"{who}, {change}. {for_chat(ledger.row(row))}."


def round_text(rows: list[Entry], purses: Mapping[int, int] | None = None) -> str:
    """`rows` are from `rows_of_round`. It is empty unless someone has finished.

    Any `purses`, by players' ids, are told in the place of those that the round left.
    """
    ended = [row for row in rows if row.action is Action.SETTLE]
    if not ended:
        return ""
    game, shared = ended[0].game, GAMES[ended[0].game].one_house_roll
    house = next((row for row in rows if shared and _by_house(row)), None)
    heading = f"{GAME_WORDS[game].name}, round {ended[0].round}" + (
        f". {ledger.in_a_round(house)}" if house else ""
    )
    lines = [
        _players_round(
            [row for row in rows if row.player == end.player and not (shared and _by_house(row))],
            end,
            purses or {},
        )
        for end in sorted(ended, key=lambda row: row.player or 0)
    ]
    return "\n".join([heading, *lines])


def _by_house(row: Entry) -> bool:
    return isinstance(row.detail, Rolled) and row.detail.by_house


def _players_round(rows: list[Entry], end: Entry, purses: Mapping[int, int]) -> str:
    steps = [ledger.in_a_round(row, for_chat) for row in rows if not isinstance(row.detail, Cheated)]
    kinds = [NAMES[Kind(line.source)] for line in end.lines if line.source in tuple(Kind)]
    caught = any(isinstance(row.detail, Cheated) and not row.detail.side for row in rows)
    how = "Caught cheating" if caught else ", ".join(dict.fromkeys(kinds[-2:])) or "A push"
    net = f"{end.net:+,}".replace("-", "−") if end.net else "even"
    purse = money.coins(purses.get(end.player or 0, rows[-1].purse), end.coin)
    return f"{for_chat(end.name)}: {', '.join(filter(None, steps))}. {how}: {net}. Purse {purse}."


def cash_out(party: Party) -> str:
    return "\n".join(
        sheets.whole_sheet(party.now, player, for_chat) for player in sheets.who_cashes_out(party.now)
    )


def recap(party: Party, number: int, told: Recap) -> str:
    evening, names = party.evenings[number - 1], {player.id: player.name for player in party.now.players}
    closing = Closing.of(party.now) if number == party.evening else evening.closing
    coin, shares = closing.coin if closing else told.coin, [share for share in told.shares if share.played]
    lines = [f"Tavern Dice: {for_chat(party.name)}, {ledger.day(evening)}"]
    games = [f"{plural(each.rounds, 'round')} of {GAME_WORDS[each.game].name}" for each in told.stints]
    where = f", at {listed(map(for_chat, evening.places), 'and')}" if evening.places else ""
    lines.append(f"{listed(games, 'and')}{where}." if games else "No round was played.")
    rivals = {player.id for player in party.now.players if player.rival}
    stayed = [share for share in shares if not share.left]
    for share in sorted(shares, key=lambda share: (share.left, -share.won)):
        rank = "" if share.left else f"{1 + sum(other.won > share.won for other in stayed)}. "
        name = for_chat(names.get(share.player, share.name)) + ", a rival," * (share.player in rivals)
        lines.append(f"{rank}{name} {_share(share, coin)}")
    if shares:
        lines.append(f"The house {money.result(-sum(share.won for share in shares), coin)}.")
    if best := told.best:
        win = money.copper((best.net or 0) * best.coin.worth, coin)
        lines.append(
            f"Best round: {for_chat(names.get(best.player or 0, best.name))}, {win} in round {best.round}."
        )
    lines += [tale.text for row in told.story if (tale := story.tale(row, for_chat))]
    if closing:
        lines += [*filter(None, [money.bank(closing)]), *money.debts(closing, for_chat)]
    return "\n".join(lines)


def _share(share: Share, coin: Coin) -> str:
    purse = f"{'left with' if share.left else 'has'} {money.copper(share.purse, coin)}"
    caught = {0: "", 1: " Caught cheating.", 2: " Caught cheating twice."}.get(
        share.caught, f" Caught cheating {share.caught} times."
    )
    return f"{money.result(share.won, coin)}, and {purse}.{caught}"
