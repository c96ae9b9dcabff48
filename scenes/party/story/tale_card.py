"""A card on the table that tells a turn of the story, with a picture."""

from typing import NamedTuple, Self

from pygame import FRect

from play.party.ledger import Entry
from play.party.standing import Standing
from play.party.story import details
from play.party.story.values import Ruling
from rules.touches import DEALERS_DIE
from scenes.common.people import Mood, draw_portrait
from sprites import dice
from sprites.panels import Panel
from sprites.theme import BODY, DICE_SETS, GOLD, INK, PARCHMENT, TITLE, WINE
from ui.controls import Ui
from ui.layout import REST, columns, inset, rows, within
from words.party import story
from words.party.story import Tale


class Sprite(NamedTuple):
    name: str


class Person(NamedTuple):
    portrait: str
    mood: Mood


class D20(NamedTuple):
    face: int


class TaleCard(NamedTuple):
    tale: Tale
    picture: Sprite | Person | D20
    sound: str

    @classmethod
    def of(cls, row: Entry, now: Standing) -> Self | None:
        if (tale := story.tale(row)) is None:
            return None
        dealer = now.place.portrait
        match row.detail:
            case details.Arrived():
                return cls(tale, Person(dealer, Mood.PLEASED), "entrance")
            case details.SatDown():
                rival = next((p.rival for p in now.rivals if p.id == row.player), None)
                return cls(tale, Person(rival.portrait, Mood.PLEASED), "coins") if rival else None
            case details.CalledOut(roll, found=found):
                return cls(tale, D20(roll), "caught" if found else "unseen")
            case details.Pleaded(roll) as plea:
                return cls(tale, D20(roll), "unseen" if plea.believed else "lose")
            case details.Sentenced(ruling):
                pardoned = ruling is Ruling.PARDON
                return cls(
                    tale,
                    Person(dealer, Mood.CROSS if pardoned else Mood.PLEASED),
                    "push" if pardoned else "coins",
                )
            case details.DieReplaced():
                return cls(tale, Person(dealer, Mood.GLUM), "coins")
            case details.ContestEnded(winners) if winners:
                return cls(tale, Sprite("chest-open"), "jackpot")
        return cls(tale, Sprite("purse"), "coins")

    def draw(self, ui: Ui, rect: FRect) -> None:
        canvas, card = ui.canvas, within(inset(rect, 3), 620, 200)
        canvas.panel(card, Panel(PARCHMENT, GOLD, 12, 3, texture="vellum"))
        inner = inset(card, 9, 6)
        if inner.width > 1.7 * inner.height:
            box, words = columns(inner, min(inner.height, inner.width * 0.26), REST, gap=10)
        else:
            box, words = rows(inner, inner.height * 0.26, REST, gap=0)
        match self.picture:
            case Sprite(name):
                canvas.picture(name, box)
            case Person(portrait, mood):
                draw_portrait(canvas, box, portrait, mood)
            case D20(face):
                dice.draw_still(
                    canvas, DEALERS_DIE.sides, face, box.center, min(box.size) * 0.46, DICE_SETS["amber"]
                )
        title, text = rows(within(words, words.width, 136), min(44, words.height * 0.34), REST, gap=0)
        canvas.text(self.tale.title, title, TITLE, WINE, elide=True)
        canvas.text(self.tale.text, text, BODY.sized(21), INK, wrap=True, elide=True)
