"""Charms that answer to the dice and their faces, or change them."""

from collections.abc import Iterator
from dataclasses import replace

from play.run.changes import Change, Grow, Wake
from play.run.content.hooks import each_face, grows
from play.run.definitions import Charm, Rarity
from play.run.powers import Hook, Moment
from play.run.situation import Situation
from rules.count import Again, Bonus, Extra
from rules.dice import Face, Setting
from rules.machine import Zone
from rules.triggers import Per, Trigger

COMMON, UNCOMMON, RARE = Rarity
PAIR = Trigger(Per.PAIR)


def _gilds(now: Situation) -> Iterator[Change]:
    for lying in now.winners():
        if lying.zone is Zone.LIGHT and not now.own_face(lying).setting:
            yield now.setting(lying, Setting.GOLD)


def _chalks(now: Situation) -> Iterator[Change]:
    for lying in now.winners():
        if lying.tipped and not now.own_face(lying).setting:
            yield now.setting(lying, Setting.LOOSE)


def _sucks(now: Situation) -> Iterator[Change]:
    faces = {(lying.die.place, lying.side): lying for lying in now.winners() if now.own_face(lying).setting}
    yield from (now.setting(lying, None) for lying in faces.values())
    yield from [Grow(now.owner, len(faces))] if faces else []


def _one_as_six(face: Face) -> Face:
    return replace(face, number=6) if face.number == 1 else face


def _odd_loosened(face: Face) -> Face:
    return replace(face, setting=Setting.LOOSE) if face.number % 2 and not face.setting else face


CHARMS = (
    # Numbers
    Charm("cherries", "Twin Cherries", "A winning pair adds 10 to the odds.", COMMON,
          [Extra(1000, PAIR)]),
    Charm("acorn", "Acorn", "Each 2 in a winning hand adds 6 to the odds.", COMMON,
          [Extra(600, Trigger(Per.FACE, 2))]),
    Charm("crown", "Tin Crown", "Each 6 in a winning hand adds 9 to the odds.", COMMON,
          [Extra(900, Trigger(Per.FACE, 6))]),
    Charm("mouse", "Church Mouse", "A winning total of 6 or less adds 5 to the odds.", COMMON,
          [Extra(500, Trigger(Per.TOTAL_UP_TO, 6))]),
    Charm("clover", "Four-Leaf Clover", "A winning 7 pays ×4.", COMMON,
          [Bonus(300, Trigger(Per.TOTAL, 7))]),
    Charm("starfish", "Starfish", "Each 5 in a winning hand pays ×3.", UNCOMMON,
          [Bonus(200, Trigger(Per.FACE, 5))]),
    Charm("owl", "Carved Owl", "A win with two even dice pays ×3.", UNCOMMON,
          [Bonus(200, Trigger(Per.EVENS))]),
    Charm("ladder", "Rope Ladder", "A win against a house roll of 7 or more pays ×1.6.", COMMON,
          [Bonus(60, Trigger(Per.HOUSE_FROM, 7))]),
    Charm("pipes", "Pan Pipes", "A win with two numbers that are next to each other pays ×3.", COMMON,
          [Bonus(200, Trigger(Per.STEP))]),
    Charm("pennant", "Pennant", "Each die of a winning hand that shows its highest number pays ×2.", COMMON,
          [Bonus(100, Trigger(Per.HIGHEST))]),
    Charm("ivy", "Sprig of Ivy", "Adds 3 to the odds for each winning pair so far, this one too.", UNCOMMON,
          [lambda now: Extra(300 * now.held.grown), Extra(300, PAIR),
           grows(Moment.FAIR_ROUND, lambda now: sum(len(PAIR.hits(win)) for win in now.facts.wins))]),
    Charm("conch", "Conch", "Each die of a winning hand that shows 3 or less is counted again.", UNCOMMON,
          [Again(Trigger(Per.FACE_UP_TO, 3))]),
    Charm("spectacles", "Topsy Spectacles", "Your 1s are 6s, and each winning 6 pays ×1.5.", COMMON,
          [each_face(_one_as_six), Bonus(50, Trigger(Per.FACE, 6))]),

    # Settings
    Charm("hammer", "Goldsmith's Hammer", "Each die of a winning hand that shows gold is counted again.",
          COMMON, [Again(Trigger(Per.GOLD))]),
    Charm("crucible", "Crucible", "Each gold face in a winning hand also pays ×2.", RARE,
          [Bonus(100, Trigger(Per.GOLD))]),
    Charm("spoon", "Silver Spoon", "Each silver face in a winning hand pays ×6.", COMMON,
          [Bonus(500, Trigger(Per.SILVER))]),
    Charm("loupe", "Loupe", "Each face with a setting in a winning hand pays ×1.75.", UNCOMMON,
          [Bonus(75, Trigger(Per.SETTING))]),
    Charm("brush", "Gilder's Brush", "A plain face that wins in the light turns gold for good.", UNCOMMON,
          [Hook(Moment.FAIR_ROUND, _gilds)]),
    Charm("leech", "Leech", "It eats the setting of each face that wins, and wins pay 60% more for each.",
          RARE, [lambda now: Bonus(60 * now.held.grown), Hook(Moment.FAIR_ROUND, _sucks)]),
    Charm("chalk", "Thief's Chalk", "Each loose face pays ×2. A plain face that wins by a tip turns loose.",
          COMMON, [Bonus(100, Trigger(Per.LOOSE)), Hook(Moment.FAIR_ROUND, _chalks)]),
    Charm("oil", "Oil Can", "Your plain odd faces are loose.", UNCOMMON,
          [each_face(_odd_loosened)]),
    Charm("anvil", "Little Anvil", "Wins pay 30% more for each job of work on your dice.", RARE,
          [lambda now: Bonus(30 * now.build.worked)]),

    # Whole dice
    Charm("caltrop", "Caltrop", "Each d4 in a winning hand pays ×1.75.", COMMON,
          [Bonus(75, Trigger(Per.SIDES_UP_TO, 4))]),
    Charm("millstone", "Millstone", "Each d8 or larger die in a winning hand adds 4 to the odds.", COMMON,
          [Extra(400, Trigger(Per.SIDES_FROM, 8))]),
    Charm("marbles", "Marble Bag", "Wins pay 25% more for each named die in your pouch.", UNCOMMON,
          [lambda now: Bonus(25 * len(now.build.named_dice))]),
    Charm("cockerel", "Cockerel", "Dice that win are awake for the next round.", UNCOMMON,
          [Hook(Moment.FAIR_ROUND, lambda now: [Wake(lying.die.place) for lying in now.winners()])]),
)  # fmt: skip
