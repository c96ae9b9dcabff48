"""Named feats, and the characters, charms and dice that they unlock."""

from collections.abc import Callable, Collection
from dataclasses import dataclass

from play.facts import Facts
from play.run.content.pacts import WAGERS
from play.run.content.stakes import STAKES
from play.run.definitions import Rarity
from play.run.position import Phase
from play.run.state import Run
from rules.dice import Setting
from rules.felt import Lying
from rules.hands import MOST_HANDS
from rules.machine import Zone
from rules.vaults import LAST


@dataclass(frozen=True)
class Feat:
    id: str
    name: str
    text: str
    done: Callable[[Run], bool]
    """Asked after each step of the run."""
    wares: tuple[str, ...] = ()
    """The charms and dice that it unlocks."""
    character: str | None = None


def _facts(run: Run) -> Facts:
    return run.latest.facts if run.latest and run.latest.over else Facts()


def _won(run: Run, bets: int = 0) -> bool:
    """The latest round was won, by at least so many bets."""
    return run.latest is not None and run.latest.net >= max(1, bets * run.latest.bet)


def _paid(run: Run, night: int = 1) -> bool:
    """This night's debt or a later one has just been paid."""
    return run.phase in (Phase.PAID, Phase.WON) and run.night_number >= night


def _a_win_of(run: Run, every_die: Callable[[Lying], bool]) -> bool:
    return any(all(map(every_die, win.dice[:2])) for win in _facts(run).wins)


def _played_four_hands(run: Run) -> bool:
    return run.latest is not None and run.latest.over and run.latest.state.bets == MOST_HANDS


def _banked_into_the_light(lying: Lying) -> bool:
    return lying.landing is not None and lying.landing.banked and lying.zone is Zone.LIGHT


def _gold_faces(run: Run) -> int:
    return sum(face.setting is Setting.GOLD for die in run.build.dice for face in die.faces)


def _wager_won(run: Run) -> bool:
    earned = {each.source for dawn in run.dawns for each in dawn.earnings if each.favours > 0}
    return any(wager.id in earned for wager in WAGERS)


def _won_as(character: str) -> Callable[[Run], bool]:
    return lambda run: run.won and run.character_id == character


_FEATS = (
    # At the table
    Feat("collared", "Collared", "Be caught at a sleight.",
         lambda run: _facts(run).caught, ("dagger",)),
    Feat("fiddler", "Fiddler", "Win a round in which you touched two dice.",
         lambda run: _won(run) and len(_facts(run).dice_touched) >= 2, ("feather", "whetstone")),
    Feat("brazen", "Brazen", "Get away with two risks in one night, at fair bets.",
         lambda run: run.tonight.risks >= 2, ("mask",), "daredevil"),
    Feat("legend", "Legend", "Go Legendary, and play all four hands.",
         _played_four_hands, ("axe",)),
    Feat("delver", "Delver", "Open the third vault, or the last.",
         lambda run: any(win.depth >= 2 for win in _facts(run).wins), ("lantern",)),
    Feat("safecracker", "Safecracker", "Open the last vault.",
         lambda run: any(win.depth >= LAST for win in _facts(run).wins), ("tooth",)),
    Feat("hot_hand", "Hot Hand", "Win five rounds in a row.",
         lambda run: run.streak >= 5, ("ivy", "starfish")),
    Feat("windfall", "Windfall", "Win twenty times your bet in one round.",
         lambda run: _won(run, 20), ("ring", "needle")),
    Feat("thousandfold", "Thousandfold", "Win a thousand times your bet in one round.",
         lambda run: _won(run, 1000), ("monkey",)),
    Feat("long_count", "The Long Count", "Win a hand whose count has ten parts.",
         lambda run: any(len(hand.count.parts) >= 10 for hand in _facts(run).hands_won), ("conch", "echo")),
    Feat("plain_sight", "In Plain Sight", "Win a hand with both dice lit, having risked a touch of each.",
         lambda run: _a_win_of(run, lambda die: die.zone is Zone.LIGHT and die.risked), ("shade",)),
    Feat("trick_shot", "Trick Shot", "Win a hand with both dice banked off the rail and into the light.",
         lambda run: _a_win_of(run, _banked_into_the_light), ("cannonball",)),
    Feat("two_rubies", "Pigeon's Blood", "Win a hand with two rubies.",
         lambda run: _a_win_of(run, lambda die: die.setting is Setting.RUBY), ("garnet",)),
    Feat("snake_charmer", "Snake Charmer", "Win a hand with two 1s.",
         lambda run: _a_win_of(run, lambda die: die.number == 1), ("spectacles",)),

    # At dawn
    Feat("third_dawn", "Third Dawn", "Pay three debts in one run.",
         lambda run: run.nights_paid >= 3, ("ladder",), "seer"),
    Feat("clean_hands", "Clean Hands",
         "Pay the fourth debt or a later one without touching a die that night.",
         lambda run: _paid(run, 4) and not run.tonight.touches, ("halo", "monocle")),
    Feat("last_candle", "The Last Candle", "Pay a debt with no round to spare, having won the last.",
         lambda run: _paid(run) and not run.tonight.rounds_left and _won(run), ("wedge", "idol")),
    Feat("overkill", "Overkill", "Pay a debt and have a thousand times as much left over.",
         lambda run: _paid(run) and run.purse >= 1000 * run.dawns[-1].debt, ("prism",)),
    Feat("comeback", "From the Floor", "Pay a debt after falling to 3 gold or less that night.",
         lambda run: _paid(run) and run.tonight.lowest is not None and run.tonight.lowest <= 3, ("abbess",)),
    Feat("travelling_light", "Travelling Light",
         "Pay the fourth debt or a later one with two charms or fewer.",
         lambda run: _paid(run, 4) and len(run.build.charms) <= 2, ("jar",)),
    Feat("four_friends", "Four Old Friends", "Pay the fifth debt or a later one with only four dice.",
         lambda run: _paid(run, 5) and len(run.build.dice) == 4, ("cockerel",)),
    Feat("good_as_your_word", "As Good as Your Word", "Win a patron's wager.",
         _wager_won, ("corkscrew",)),

    # Of the build
    Feat("whittler", "Whittler", "Have three faces worked in one run.",
         lambda run: run.build.worked >= 3, ("anvil",), "smith"),
    Feat("goldsmith", "Goldsmith", "Own eight gold faces at once.",
         lambda run: _gold_faces(run) >= 8, ("crucible", "sovereign")),
    Feat("collector", "Collector", "Own four named dice at once, no two alike.",
         lambda run: len(set(run.build.named_dice)) >= 4, ("marbles",)),
    Feat("commoner", "Common Touch", "Hold five common charms at once.",
         lambda run: sum(held.charm.rarity is Rarity.COMMON for held in run.build.charms) >= 5, ("beads",)),
    Feat("green_fingers", "Green Fingers", "Have one charm grow ten times.",
         lambda run: any(held.grown >= 10 for held in run.build.charms), ("can",)),
    Feat("huckster", "Huckster", "Sell five charms in one run.",
         lambda run: run.deeds.charms_sold >= 5, ("ticket",)),
    Feat("toper", "Toper", "Have six drinks in one run.",
         lambda run: run.deeds.drinks >= 6, ("flask",)),

    # Of whole runs
    Feat("debt_cleared", "Debt Cleared", "Pay Quill on the seventh night.",
         lambda run: run.won, ("hourglass",)),
    Feat("foreseen", "As Foretold", "Win a run as Mother Wick.", _won_as("seer"), ("moon",)),
    Feat("forged", "Hammered Out", "Win a run as Brann.", _won_as("smith"), ("oil",)),
    Feat("dared", "Who Dares", "Win a run as Vesper.", _won_as("daredevil"), ("imp",)),
    Feat("challenger", "Challenger", "Win a challenge.",
         lambda run: run.won and run.challenge is not None, ("eel",)),
    Feat("high_roller", "High Roller", "Win a run at Dragon stakes or higher.",
         lambda run: run.won and run.stakes >= 3, ("leech",)),
    Feat("ninth_dawn", "Glutton", "Play on after a win, and pay nine debts in all.",
         lambda run: run.nights_paid >= 9, ("pippin",)),
    Feat("black_ink", "In the Black", f"Win a run at {STAKES[-1].name} stakes.",
         lambda run: run.won and run.stakes == len(STAKES) - 1),
)  # fmt: skip
FEATS = {feat.id: feat for feat in _FEATS}


def locked_wares(done: Collection[str]) -> dict[str, Feat]:
    """Each charm and die that is still locked, and the feat that it waits for."""
    return {ware: feat for feat in _FEATS if feat.id not in done for ware in feat.wares}


def locked_characters(done: Collection[str]) -> dict[str, Feat]:
    return {feat.character: feat for feat in _FEATS if feat.character and feat.id not in done}
