"""The dice that a run begins with, and the named ones. Each of those has a look in `sprites.named_dice`."""

from collections.abc import Iterator, Sequence

from play.run.changes import Change, Favours, SwapDie, Wake
from play.run.definitions import NamedDie, Rarity
from play.run.powers import Hook, Moment, More
from play.run.situation import Situation
from rules.count import Again, Bonus, Extra
from rules.dice import OwnDie, Setting
from rules.triggers import Per, Trigger

FIRST_POUCH = (
    OwnDie.plain(6),
    OwnDie.plain(6, ruby=5),
    OwnDie.plain(4, gold=2),
    OwnDie.plain(8, silver=5),
    OwnDie.plain(12, gold=6, ruby=8),
)

COMMON, UNCOMMON, RARE = Rarity


def _never_rests(now: Situation) -> list[Change]:
    return [Wake(place) for place, die in enumerate(now.build.dice) if die.id == now.owner]


def _cracks(now: Situation) -> Iterator[Change]:
    for lying in now.winners(now.owner):
        if lying.touched:
            yield SwapDie(lying.die.place, OwnDie.plain(lying.die.sides))


def _ripens(now: Situation) -> Iterator[Change]:
    for lying in now.winners(now.owner):
        was = now.own_face(lying).setting
        if was is not Setting.RUBY:
            yield now.setting(lying, Setting.RUBY if was is Setting.GOLD else Setting.GOLD)


def _lifts(now: Situation) -> list[Change]:
    return [Favours(1)] if any(now.winners(now.owner)) else []


_DICE = (
    NamedDie("midge", "The Midge", "It is tiny, but a win with it pays ×1.5.", UNCOMMON,
             "1 1 2 2", [Bonus(50)]),
    NamedDie("plodder", "Old Reliable", "It never strays far, and adds 1 to the odds.", COMMON,
             "2 3 3 4 4 5", [Extra(100)]),
    NamedDie("deacon", "The Deacon", "Its numbers are even, so one tip moves it by 2.", COMMON,
             "2 2g 4 4g 6 6g"),
    NamedDie("heretic", "The Heretic", "Its numbers are odd, so one tip moves it by 2.", COMMON,
             "1 1r 3 3r 5 5"),
    NamedDie("eel", "The Eel", "Every face is loose: it tips anywhere for nothing.", RARE,
             "1l 2l 3l 4l"),
    NamedDie("sovereign", "The Sovereign", "Every face is gold.", UNCOMMON,
             "1g 2g 3g 4g 5g 6g"),
    NamedDie("garnet", "The Garnet", "Half of its faces are rubies.", UNCOMMON,
             "1 2 3r 4r"),
    NamedDie("shilling", "The Shilling", "Its silver faces keep your sleights coming.", COMMON,
             "1 2s 3s 4s 5s 6"),
    NamedDie("seven", "Lucky Seven", "On a 7 it adds 7 to the odds.", COMMON,
             "1 2 3 4 5 6 7 7", [Extra(700, Trigger(Per.FACE, 7))]),
    NamedDie("tooth", "Giant's Tooth", "It rolls 3 to 10, and adds 4 to the odds.", UNCOMMON,
             "3 4 4 5 5 6 6 7 7 8 9 10", [Extra(400)]),
    NamedDie("watchman", "The Watchman", "It begins every round awake, and adds 1 to the odds.", COMMON,
             "1 2 3 4 5 6", [Extra(100), Hook(Moment.ROUND, _never_rests)]),
    NamedDie("glass", "The Glass Eye", "It pays ×3. Win with it after a touch, and it cracks for good.",
             UNCOMMON, "1 2 3 4 5 6", [Bonus(200), Hook(Moment.ROUND, _cracks)]),
    NamedDie("moth", "The Moth", "In the light, it pays ×2 on top.", UNCOMMON,
             "1 2 3 4 5 6", [Bonus(100, Trigger(Per.LIT))]),
    NamedDie("mole", "The Mole", "In the shadow, it pays ×2.", UNCOMMON,
             "1 2 3 4 5 6", [Bonus(100, Trigger(Per.SHADED))]),
    NamedDie("cannonball", "The Cannonball", "If it banked off the rail, it pays ×4.", COMMON,
             "1 2 3 4 5 6 7 8", [Bonus(300, Trigger(Per.BANK))]),
    NamedDie("castanet", "The Castanet", "If your dice clacked together, it adds 3 to the odds.", COMMON,
             "1 2 3 4 5 6", [Extra(300, Trigger(Per.CLACK))]),
    NamedDie("pippin", "The Pippin", "A face of it that wins turns gold, and a gold one turns ruby.",
             UNCOMMON, "1 2 3 4 5 6", [Hook(Moment.FAIR_ROUND, _ripens)]),
    NamedDie("echo", "The Echo", "In a win, it is counted again.", RARE,
             "1 2 3g 4 5r 6", [Again(Trigger(Per.DIE))]),
    NamedDie("jackdaw", "The Jackdaw", "A round in which it wins earns a favour.", COMMON,
             "1 2 3 4", [Hook(Moment.FAIR_ROUND, _lifts)]),
    NamedDie("imp", "The Imp", "If it was touched at a risk, it pays ×4.", UNCOMMON,
             "1 2 3 4 5 6 7 8", [Bonus(300, Trigger(Per.RISK))]),
    NamedDie("abbess", "The Abbess", "If it was left untouched, it pays ×2.", RARE,
             "1 2 3 4 5 6", [Bonus(100, Trigger(Per.UNTOUCHED))]),
    NamedDie("flea", "The Flea", "It rolls no higher than 6. If it was flicked, it pays ×4.", COMMON,
             "1 1 2 2 3 3 4 4 5 6", [Bonus(300, Trigger(Per.FLICK))]),
    NamedDie("hangman", "The Hangman", "It pays ×3, but you hold 2 sleights fewer while you own it.", None,
             "1 2 3 4 5 6", [Bonus(200), More(sleights=-2)]),
)  # fmt: skip
NAMED_DICE = {die.id: die for die in _DICE}


_MISSED = {COMMON: 3, UNCOMMON: 6, RARE: 8, None: 9}


def named(id_: str) -> OwnDie:
    return NAMED_DICE[id_].die


def fanciness(die: OwnDie) -> int:
    """A rough measure of how much a die would be missed, for those who take the best or the worst."""
    for_its_name = _MISSED[NAMED_DICE[die.id].rarity] if die.id in NAMED_DICE else 0
    return for_its_name + sum(face.setting is not None for face in die.faces)


def place_of_best(dice: Sequence[OwnDie]) -> int:
    return max(range(len(dice)), key=lambda place: fanciness(dice[place]))


def place_of_worst(dice: Sequence[OwnDie]) -> int:
    return min(range(len(dice)), key=lambda place: fanciness(dice[place]))
