"""What mending a profile or a party needs to know about the game."""

from contextlib import suppress
from typing import Any

from play.free import STARTING_GOLD, Purse
from play.party.standing import Standing
from play.party.state import Party
from play.run.arcade import Arcade
from saves.format.codec import Damaged, build, plain
from saves.format.shapes import hints_of
from saves.salvage import Care, Cares, Loss, Mended, Remedy, salvage

CARES: Cares = {
    (Purse, "gold"): Care(agrees_with=("rounds", "net", "owed"), vital=True),
    (Purse, "rounds"): Care(agrees_with=("gold", "net", "chance")),
    (Purse, "chance"): Care(agrees_with=("rounds",)),
    (Arcade, "run"): Care(agrees_with=("runs",)),
    (Party, "now"): Care(agrees_with=("ledger",), vital=True),
    (Party, "chance"): Care(agrees_with=("ledger",)),
    (Party, "past"): Care(agrees_with=("now", "ledger"), whole=True),
    (Party, "pages"): Care(agrees_with=("sealed",)),
    (Party, "sealed"): Care(agrees_with=("pages",)),
    (Party, "ledger"): Care(agrees_with=("sealed",)),
    (Party, "granted"): Care(agrees_with=("now", "ledger")),
}
OPTIONS = ("coin", "rules", "agreed", "real_dice", "loans", "bank_base")


def repair(kind: type, tree: dict[str, Any], backup: object) -> Mended:
    options = _mend_options(tree.get("now"), backup) if kind is Party else []
    document, losses = salvage(kind, tree, backup, CARES)
    losses = options + losses
    for name in hints_of(kind):
        if isinstance(purse := getattr(document, name), Purse):
            losses = _refund(purse, name, losses)
    return Mended(document, losses)


def _mend_options(now: object, backup: object) -> list[Loss]:
    """A standing is read whole or not at all, but no option of the table is worth the players' purses."""
    spare = backup.get("now") if isinstance(backup, dict) else None
    sources = ((spare if isinstance(spare, dict) else {}, Remedy.BACKUP), (plain(Standing()), Remedy.RESET))
    losses = []
    for name in OPTIONS if isinstance(now, dict) else ():
        assert isinstance(now, dict)
        for source, remedy in ((now, None), *sources):
            with suppress(Damaged, KeyError):
                build(hints_of(Standing)[name], source[name], name)
                now[name] = source[name]
                losses += [Loss(("now", name), remedy)] if remedy else []
                break
    return losses


def is_lost_round(loss: Loss) -> bool:
    return loss.remedy is Remedy.RESET and loss.path[1:2] == ("rounds",)


def _refund(purse: Purse, name: str, losses: list[Loss]) -> list[Loss]:
    """Give back what lay on the tables whose rounds are gone: the gold that the books now lack."""
    rounds = [loss for loss in losses if is_lost_round(loss) and loss.path[0] == name]
    books_whole = not any(loss.path in ((name, "net"), (name, "owed")) for loss in losses)
    staked = sum(round_.stake for round_ in purse.rounds.values())
    lacking = STARTING_GOLD + purse.owed + purse.net - purse.gold - staked
    if not rounds or not books_whole or lacking < 0:
        return losses
    purse.gold += lacking
    refunds = dict.fromkeys(rounds, 0) | {rounds[0]: lacking}
    return [loss._replace(refund=refunds.get(loss)) for loss in losses]
