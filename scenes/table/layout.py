"""Where the table's parts go."""

from dataclasses import dataclass, replace
from functools import cached_property, lru_cache
from typing import NamedTuple

from pygame import FRect

from play.run.build import SLOTS
from scenes.common.chrome import roomy
from sprites.canvas import Canvas
from sprites.furniture import RAIL
from sprites.theme import TOUCH
from ui.layout import REST, columns, inset, rows, within

EDGE, GAP = 6, 4
WIDEST, TALLEST = 1180, 720
BUTTON = TOUCH + 2
CONTROLS = 580
"""The width that the betting controls need."""
SHORTEST_POUCH, LONGEST_POUCH = 200, 370
FACES = 58
"""The height of the controls that show a die's faces."""
TALLEST_FELT = 0.8
"""As a share of its width. A run's felt is stretched to fit, and no further than this."""
STRIP = 30
TAGS = 9
"""The room that seats need above them, when any has a tag."""
ROOM_FOR_PILES = 440


class Edges(NamedTuple):
    number: FRect
    pays: FRect
    strip: FRect
    piles: dict[str, FRect]
    """A pile with no room has a box of no width, which coins still fly to."""


@dataclass(frozen=True)
class Layout:
    buttons: FRect
    figures: FRect
    supplies: FRect | None
    """Holds a night's rounds and sleights. Outside a run it holds the logo, in portrait only."""
    alcove: FRect
    """The opponent sits here."""
    stage: FRect
    felt: FRect
    head: FRect
    """The felt's far edge holds the house's number, the pay table and the hoard."""
    tray: FRect
    """The clear cloth, where the dice roll."""
    foot: FRect
    """The felt's near edge holds the purse, the strip of totals and the stake."""
    prompt: FRect
    rail: FRect | None
    """Holds the player's charms, in a run."""
    controls: FRect
    choices: FRect
    """The part of the controls under the felt, so that Bet, Roll and Stand share a place."""
    wide: FRect
    """The controls, with the pouch's place if that is beside them."""
    pouch: FRect | None = None
    tools: tuple[FRect, ...] = ()
    """Each box holds one of the controllers' header buttons."""
    seats: FRect | None = None
    """Holds everyone's stake, at a party."""

    @cached_property
    def edges(self) -> Edges:
        head, foot = inset(self.head, 3, 1).move(0, 1), inset(self.foot, 3, 1).move(0, -1)
        pile = 0.01 if head.width < ROOM_FOR_PILES else head.width * 0.085
        number, pays, hoard = columns(head, max(62, head.width * 0.15), REST, pile, gap=3)
        purse, strip, stake = columns(foot, pile, REST, pile, gap=2)
        return Edges(number, pays, strip, {"purse": purse, "stake": stake, "hoard": hoard})


@lru_cache(maxsize=1)
def lay_out(canvas: Canvas, seats: int, tags: bool, night: bool, tools: int) -> Layout:
    """Only a party has seats. They take two rows where one would make them too narrow to tap."""
    layout = (_portrait if canvas.portrait else _landscape)(canvas, night, seats > 0)
    if seats:
        down = 1 if (layout.tray.width - 2) / seats >= TOUCH + 4 else 2
        tray, box = rows(layout.tray, REST, (TOUCH + 4) * down, gap=TAGS if tags else 0)
        layout = replace(layout, tray=tray, seats=inset(box, 3, 2))
    rest, *cells = columns(layout.supplies or layout.figures, REST, *[TOUCH] * tools, gap=4)
    if layout.supplies:
        return replace(layout, supplies=rest, tools=tuple(cells))
    figures, supplies = columns(rest, REST, min(270, rest.width * 0.4), gap=4) if night else (rest, None)
    return replace(layout, figures=figures, supplies=supplies, tools=tuple(cells))


def _landscape(canvas: Canvas, night: bool, party: bool) -> Layout:
    whole, tall = within(inset(canvas.bounds, EDGE), WIDEST, TALLEST), roomy(canvas)
    side_width = max(3 * BUTTON + 10, min(whole.width * (0.205 if night else 0.243), 280))
    side, main = columns(whole, side_width, REST, gap=GAP)
    row = (FACES if tall else FACES - 6) if night else TOUCH + 8 * tall
    figures, felt, prompt, choices = rows(
        main, TOUCH + 2 * tall, REST, 40 if tall else 33, row, gap=GAP if tall else 2
    )
    wide, rail, pouch = choices, None, None
    if night or party or choices.width < CONTROLS:
        side.height -= choices.height + GAP
        wide = FRect(whole.x, choices.y, whole.width, choices.height)
    controls = wide
    if night:
        felt, rail = columns(felt, REST, min(felt.height / SLOTS + 6, 84), gap=GAP)
    if night and whole.width - CONTROLS >= SHORTEST_POUCH:
        pouch, controls = columns(wide, min(whole.width - CONTROLS, LONGEST_POUCH), REST, gap=8)
        choices = choices.clip(controls)
    elif night:
        side, pouch = rows(side, REST, 32, gap=2)
    stage_height = min(side.width * 1.03, (side.height - TOUCH) * 0.57)
    buttons, alcove, stage = rows(side, TOUCH, REST, stage_height, gap=GAP)
    head, tray, foot = _cloth(felt, 24 if felt.width > 680 else 27, STRIP if tall else 26)
    return Layout(
        buttons=buttons,
        figures=figures,
        supplies=None,
        alcove=alcove,
        stage=stage,
        felt=felt,
        head=head,
        tray=tray,
        foot=foot,
        prompt=prompt,
        rail=rail,
        controls=controls,
        choices=choices,
        wide=wide,
        pouch=pouch,
    )


def _portrait(canvas: Canvas, night: bool, party: bool) -> Layout:
    whole, tall = within(inset(canvas.bounds, EDGE), 540, 900), roomy(canvas)
    header, figures, people, felt, prompt, controls = rows(
        whole,
        TOUCH,
        TOUCH if party else 42,
        (whole.height - 300) * (0.28 if party or night else 0.37),
        REST,
        52 if tall else 44,
        TOUCH + (FACES + 4 if night or party else TOUCH + 10),
        gap=GAP,
    )
    rail = pouch = None
    if night:
        felt, shelf = rows(felt, REST, 52 if tall else 40, gap=GAP)
        rail, pouch = columns(shelf, min(SLOTS * shelf.height, shelf.width * 0.66), REST, gap=GAP)
        spare = max(0, felt.height - felt.width * TALLEST_FELT)
        people.height += spare
        felt = FRect(felt.x, felt.y + spare, felt.width, felt.height - spare)
    buttons, supplies = columns(header, (3 if night or party else 5) * BUTTON, REST, gap=GAP)
    alcove, stage = columns(people, people.width * 0.42, REST, gap=GAP)
    head, tray, foot = _cloth(felt, 29, STRIP)
    choices = rows(controls, REST, 64, gap=0)[1]
    return Layout(
        buttons=buttons,
        figures=figures,
        supplies=supplies,
        alcove=alcove,
        stage=stage,
        felt=felt,
        head=head,
        tray=tray,
        foot=foot,
        prompt=prompt,
        rail=rail,
        controls=controls,
        choices=choices,
        wide=controls,
        pouch=pouch,
    )


def _cloth(felt: FRect, head: float, foot: float) -> list[FRect]:
    return rows(inset(felt, RAIL), head + 2, REST, foot + 2, gap=0)
