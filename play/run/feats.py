"""Named feats, and the characters and charms that they unlock."""

from collections.abc import Callable, Collection
from dataclasses import dataclass

from play.facts import Facts
from play.run.state import Phase, Run
from rules.touches import RISK


@dataclass(frozen=True)
class Feat:
    id: str
    name: str
    text: str
    done: Callable[[Run], bool]
    """Asked after each round and each dawn."""
    charms: tuple[str, ...]
    character: str | None = None


def _facts(run: Run) -> Facts:
    return run.latest.facts if run.latest and run.latest.over else Facts()


def _won(run: Run, bets: int) -> bool:
    return run.latest is not None and run.latest.net >= bets * run.latest.bet


def _just_paid(run: Run) -> bool:
    return run.phase in (Phase.PAID, Phase.WON)


_FEATS = (
    Feat("third_dawn", "Third Dawn", "Pay three debts in one run.",
         lambda run: run.nights_paid >= 3, ("ladder",), "seer"),
    Feat("whittler", "Whittler", "Buy work on three faces in one run.",
         lambda run: run.build.worked >= 3, ("anvil",), "smith"),
    Feat("brazen", "Brazen", "Get away with two risks in one night.",
         lambda run: run.tonight.used.get(RISK, 0) >= 2, ("mask",), "daredevil"),
    Feat("collared", "Collared", "Be caught at a sleight.",
         lambda run: _facts(run).caught, ("dagger",)),
    Feat("fiddler", "Fiddler", "Win a round in which you touched two dice.",
         lambda run: _won(run, 1) and len(_facts(run).dice_touched) >= 2, ("feather", "whetstone")),
    Feat("legend", "Legend", "Go Legendary.",
         lambda run: _facts(run).splits >= 2, ("axe",)),
    Feat("delver", "Delver", "Open the third vault, or the last.",
         lambda run: any(win.depth >= 2 for win in _facts(run).wins), ("lantern",)),
    Feat("hot_hand", "Hot Hand", "Win five rounds in a row.",
         lambda run: run.streak >= 5, ("ivy", "starfish")),
    Feat("windfall", "Windfall", "Win twenty times your bet in one round.",
         lambda run: _won(run, 20), ("ring", "needle")),
    Feat("clean_hands", "Clean Hands", "Pay the fourth debt or a later one without turning a die that night.",
         lambda run: _just_paid(run) and run.night_number >= 4 and not run.tonight.used, ("halo", "monocle")),
    Feat("last_candle", "The Last Candle", "Pay a debt with no round to spare, having won the last.",
         lambda run: _just_paid(run) and not run.tonight.rounds_left and _won(run, 1), ("wedge", "idol")),
    Feat("debt_cleared", "Debt Cleared", "Pay Quill on the seventh night.",
         lambda run: run.won, ("hourglass",)),
)  # fmt: skip
FEATS = {feat.id: feat for feat in _FEATS}


def locked_charms(done: Collection[str]) -> dict[str, Feat]:
    """Each charm that is still locked, and the feat that it waits for."""
    return {charm: feat for feat in _FEATS if feat.id not in done for charm in feat.charms}


def locked_characters(done: Collection[str]) -> dict[str, Feat]:
    return {feat.character: feat for feat in _FEATS if feat.character and feat.id not in done}
