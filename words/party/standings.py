"""The standings, and the recap of an evening."""

import unicodedata

from play.party.coins import Coin
from play.party.recap import Recap
from play.party.standing import Player
from play.party.state import Party
from words.common.labels import Question
from words.common.numbers import listed, plural
from words.games import GAME_WORDS
from words.party import money
from words.party.ledger import day

STANDINGS = "Standings"
TONIGHT, ALL_TIME = "Tonight", "All time"
RECAP = "Recap"
COPY, SAVE = "Copy", "Save as text"
COPIED = "Copied. Paste it into your group's chat."
NO_CLIPBOARD = "There is no clipboard here. Save it as text instead."
MID_ROUND = "Finish the round first"
NEW_EVENING = Question(
    "Begin a new evening?",
    "Tonight's results start from nothing, sleights lapse, and nothing so far can be undone.",
    "New evening",
)

_HARMLESS = str.maketrans("@#*_~`|<>[]\\:/", "＠＃∗‗∼´¦‹›()∖∶∕")
"""Chats read these as mentions, links, emoji or emphasis, and read their lookalikes as text."""


def purse(player: Player) -> str:
    return f"{'purse' if player.seated else 'left with'} {player.gold:,}"


def house(net: int, party: Party) -> str:
    now = party.now
    on_table = sum(player.stake for player in now.players)
    sentences = (
        f"The house {money.result(net, now.coin)} tonight, and {money.result(now.house, now.coin)} in all.",
        f"{on_table:,} is still on the table." if on_table else "",
        money.bank(now),
        *(money.owes(*debt) for debt in money.debts(now)),
    )
    return " ".join(filter(None, sentences))


def for_chat(name: str) -> str:
    """Nor can it turn the text after it round."""
    kept = (
        c
        for c in name
        if unicodedata.bidirectional(c) not in ("LRE", "RLE", "LRO", "RLO", "LRI", "RLI", "FSI")
    )
    return "".join(kept).translate(_HARMLESS)


def recap(party: Party, evening: int, told: Recap) -> str:
    names = {player.id: for_chat(player.name) for player in party.now.players}
    shares = sorted(told.shares.items(), key=lambda pair: -pair[1].won)
    lines = [f"Tavern Dice: {for_chat(party.name)}, {day(party.evenings[evening - 1])}"]
    if not shares:
        return f"{lines[0]}\nNo round was played."
    played = (
        f"{plural(len(rounds), 'round')} of {GAME_WORDS[game].name}" for game, rounds in told.games.items()
    )
    lines.append(f"{listed(played, 'and')}.")
    coin: Coin = shares[0][1].purse.coin
    for id_, share in shares:
        rank, row = 1 + sum(other.won > share.won for _, other in shares), share.purse
        tried = f" Caught cheating {plural(share.caught, 'time')}." if share.caught else ""
        ending = f"{money.result(share.won, row.coin)}, and has {money.coins(row.purse, row.coin)}"
        lines.append(f"{rank}. {names.get(id_) or for_chat(row.name)} {ending}.{tried}")
    lines.append(f"The house {money.result(-sum(share.won for _, share in shares), coin)}.")
    if (best := told.best) and best.player in names:
        win = money.coins(best.net or 0, best.coin)
        lines.append(f"Best round: {names[best.player]}, {win} in round {best.round}.")
    if evening == party.evening:
        lines += filter(None, [money.bank(party.now)])
        lines += [money.owes(for_chat(a), for_chat(b), sum_) for a, b, sum_ in money.debts(party.now)]
    return "\n".join(lines)
