"""The standings, and the sheet that shows an evening's recap."""

from play.party.recap import Closing
from play.party.standing import Player
from play.party.state import Party
from words.common.labels import Question
from words.party import money

STANDINGS = "Standings"
TONIGHT, ALL_TIME = "Tonight", "All time"
RECAP = "Recap"
COPY, SAVE = "Copy", "Save as text"
COPIED = "Copied. Paste it into your group's chat."
NO_CLIPBOARD = "It could not be copied."
MID_ROUND = "Finish the round first"
NEW_EVENING = Question(
    "Begin a new evening?",
    "Tonight's results start from nothing, sleights and bans lapse, and nothing so far can be undone.",
    "New evening",
)


def purse(player: Player) -> str:
    return f"{'rival, ' * bool(player.rival)}{'purse' if player.seated else 'left with'} {player.gold:,}"


def house(net: int, party: Party) -> str:
    now = party.now
    on_table = sum(player.stake for player in now.players) + (now.contest.pot if now.contest else 0)
    sentences = (
        f"The house {money.result(net, now.coin)} tonight, and {money.result(now.house, now.coin)} in all.",
        f"{on_table:,} is still on the table." if on_table else "",
        money.bank(Closing.of(now)),
        *money.debts(Closing.of(now)),
    )
    return " ".join(filter(None, sentences))
