"""Entering an amount or a name, with a keyboard or without one."""

from abc import abstractmethod
from collections.abc import Callable
from contextlib import suppress
from functools import partial
from string import ascii_lowercase, digits

from pygame import FRect

from play.fields import LONGEST_URL
from play.typed import MOST_DIGITS, parse_amount, parse_number
from rules.machine import Refused
from sprites import lettering, panels
from sprites.theme import GAP, INK, SEPIA, SMALL, STRONG, TOUCH, WINE
from ui import widgets
from ui.controls import Ui
from ui.intents import Intent, Key, Typed
from ui.layout import REST, columns, grid, inset, rows
from ui.scene import Pop, Scene
from ui.transition import Transition
from ui.widgets import Button, glyph_button
from words.common import labels
from words.overlays import entry as entry_words

DIGIT_KEYS = {digit: digit for digit in "1234567890"}
AMOUNT_KEYS = DIGIT_KEYS | {"00": "00"}
NUMBER_KEYS = DIGIT_KEYS | {"minus": "−"}
MONEY_KEYS = DIGIT_KEYS | {"plus": "+", "minus": "−"} | {unit: f" {unit} " for unit in entry_words.UNITS}
LETTER_KEYS = {**{key: key for key in ascii_lowercase + digits}, "apostrophe": "'", "hyphen": "-"}
ADDRESS_KEYS = {key: key for key in ascii_lowercase + digits} | {
    "hyphen": "-",
    "dot": ".",
    "colon": ":",
    "slash": "/",
}
"""What each key types, under the name that it has in its id."""


class Entry(Scene):
    """A field over a pad of keys. A suggested text gives way to the first letter typed."""

    overlay = typing = True
    longest = MOST_DIGITS
    masked = False

    def __init__(self, title: str, text: str, suggested: bool, hint: str) -> None:
        self.title, self.text, self.hint = title, text, hint
        self.complaint = ""
        self._suggested = suggested

    @abstractmethod
    def accept(self) -> Transition | None:
        """Use the text, or raise `Refused`."""

    def handle(self, intent: Intent) -> Transition | None:
        match intent:
            case Typed(" ") if self._suggested or self.text.endswith(" "):
                return self._done()  # so that Space alone still gets through every screen
            case Typed(text):
                self.type(text)
            case Key.ERASE:
                self.erase()
            case Key.ENTER | Key.MENU:  # Enter comes here if it was typed before the pad was drawn
                return self._done()
        return super().handle(intent)

    def type(self, text: str) -> None:
        # One letter over the limit is kept, so that too long a text is refused and not cut short.
        self.text = (("" if self._suggested else self.text) + text.replace("\0", ""))[: self.longest + 1]
        self._suggested = False
        self.complaint = "" if lettering.can_show(self.text) else entry_words.NO_FONT

    def erase(self) -> None:
        self.text, self.complaint, self._suggested = self.text[:-1], "", False

    def draw_field(self, ui: Ui, rect: FRect) -> FRect:
        """Draw the field, the Done button and the hint, and return the room that is left for keys."""
        line, note, keys = rows(rect, TOUCH, 20, REST, gap=2)
        field, done = columns(line, REST, 90, gap=8)
        ui.canvas.panel(field, panels.INSET)
        shown = (entry_words.MASK * len(self.text) if self.masked else self.text)[-28:] + (
            "" if self._suggested else "|"
        )
        ui.canvas.text(
            shown, inset(field, 6), STRONG.sized(24), SEPIA if self._suggested else INK, elide=True
        )
        widgets.button(ui, done, Button("done", labels.DONE, self._done, primary=True))
        ui.canvas.text(
            self.complaint or self.hint, note, SMALL, WINE if self.complaint else SEPIA, elide=True
        )
        return keys

    def draw_pad(
        self, ui: Ui, keys: list[Button], size: tuple[int, int], across: int, down: int, gap: float = GAP
    ) -> None:
        """Draw a sheet of this size with the field, and under that these keys and one to erase."""
        room = self.draw_field(ui, widgets.sheet(ui, self.title, *size))
        erase = glyph_button("erase", "erase", self.erase)
        for cell, key in zip(grid(room, across, down, gap), [*keys, erase], strict=False):
            widgets.button(ui, cell, key._replace(repeats=True))

    def keys_for(self, texts: dict[str, str]) -> list[Button]:
        return [Button(f"key_{name}", text.strip(), partial(self.type, text)) for name, text in texts.items()]

    def _done(self) -> Transition | None:
        try:
            return self.accept()
        except Refused as error:
            self.complaint = entry_words.complaint(error)
            return None


class AmountPad(Entry):
    def __init__(
        self,
        title: str,
        take: Callable[[int], Transition | None],
        least: int,
        most: int | None,
        text: str = "",
        suggestion: int | None = None,
    ) -> None:
        hint = entry_words.amount_hint(least, most)
        super().__init__(title, text if suggestion is None else str(suggestion), suggestion is not None, hint)
        self._take, self._least, self._most = take, least, most

    def accept(self) -> Transition | None:
        gold = parse_amount(self.text, self._least)
        if self._most and gold > self._most:
            raise Refused(entry_words.too_much(self._most))
        return Pop(partial(self._take, gold))

    def draw(self, ui: Ui) -> None:
        self.draw_pad(ui, self.keys_for(AMOUNT_KEYS), (340, 290), across=4, down=3)


class NumberPad(Entry):
    """Asks for a small number, which may be negative."""

    def __init__(
        self, title: str, allowed: range, take: Callable[[int], Transition | None], now: int, text: str = ""
    ) -> None:
        super().__init__(title, text or str(now), not text, entry_words.number_hint(allowed))
        self._allowed, self._take = allowed, take

    def accept(self) -> Transition | None:
        return Pop(partial(self._take, parse_number(self.text, self._allowed)))

    def draw(self, ui: Ui) -> None:
        self.draw_pad(ui, self.keys_for(NUMBER_KEYS), (340, 290), across=4, down=3)


class MoneyPad(Entry):
    """`parse` reads an amount as players write it, or refuses it. `say` tells what it would come to."""

    def __init__(
        self,
        title: str,
        parse: Callable[[str], int],
        say: Callable[[int | None], str],
        take: Callable[[int], Transition | None],
        text: str = "",
        suggestion: int | str | None = None,
    ) -> None:
        super().__init__(title, text if suggestion is None else str(suggestion), suggestion is not None, "")
        self._parse, self._say, self._take = parse, say, take

    def accept(self) -> Transition | None:
        return Pop(partial(self._take, self._parse(self.text)))

    def draw(self, ui: Ui) -> None:
        self.hint = self._say(None)
        if not self._suggested:
            with suppress(Refused):
                self.hint = self._say(self._parse(self.text))
        self.draw_pad(ui, self.keys_for(MONEY_KEYS), (380, 340), across=4, down=4, gap=4)


class Keyboard(Entry):
    """`check` turns the text into what `take` is given, or refuses it."""

    keys_across = 10
    """A landscape screen has this many keys in a row."""

    def __init__(
        self,
        title: str,
        check: Callable[[str], str],
        take: Callable[[str], Transition | None],
        suggestion: str = "",
        hint: str = "",
    ) -> None:
        super().__init__(title, suggestion, bool(suggestion), hint)
        self._check, self._take = check, take

    def accept(self) -> Transition | None:
        return Pop(partial(self._take, self._check(self.text)))

    def _press(self, letter: str) -> None:
        """The pad has no shift key: each word starts with a capital."""
        starts_word = self._suggested or self.text[-1:] in ("", " ", "-")
        self.type(letter.upper() if starts_word else letter)

    def draw(self, ui: Ui) -> None:
        across, down = (7, 6) if ui.canvas.portrait else (self.keys_across, 4)
        self.draw_pad(ui, self._keys(), (620, 140 + 50 * down), across, down, gap=3)

    def _keys(self) -> list[Button]:
        letters = [
            Button(f"key_{name}", key.upper(), partial(self._press, key)) for name, key in LETTER_KEYS.items()
        ]
        return [*letters, Button("gap", entry_words.GAP, partial(self.type, " "))]


class AddressPad(Keyboard):
    """A keyboard for a web address."""

    longest, keys_across = LONGEST_URL, 11

    def _keys(self) -> list[Button]:
        return self.keys_for(ADDRESS_KEYS)


class SecretAddressPad(AddressPad):
    """Everyone looks at the window, so what is pasted is not shown."""

    longest, masked = 300, True
