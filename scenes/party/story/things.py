"""The named things: adding one, staking it, and handing it over."""

from collections.abc import Callable
from functools import partial
from math import ceil

from play.party.bets import StakeThing
from play.party.coins import parse_worth
from play.party.story.things import AddThing, HandOver, RemoveThing
from play.party.story.values import Thing
from scenes.overlays.entry import MoneyPad
from scenes.overlays.menu import ROW, Menu, closing
from scenes.party.game_master import GameMaster
from sprites.theme import BODY, INK, STRONG, TOUCH
from ui import widgets
from ui.controls import Ui
from ui.layout import REST, columns, grid, rows
from ui.scene import Pop, Push, Scene
from ui.transition import Transition
from ui.widgets import Button, Pager
from words.common import labels
from words.party import scene as words

ON_A_PAGE = 6


def things_of(gm: GameMaster, player: int | None) -> Transition:
    """With no player, it lists everyone's."""
    return Push(ThingsSheet(gm, player))


def ask_what_to_stake(gm: GameMaster, id_: int) -> Transition | None:
    now = gm.party.now
    buttons = [
        Button(
            f"thing_{index}",
            thing.name,
            closing(partial(gm.attempt, StakeThing(id_, thing.id))),
            words.as_a_bet(now, thing),
            index == 0,
            type=STRONG,
        )
        for index, thing in enumerate(now.stakeable(now.player(id_))[: 2 * ON_A_PAGE])
    ]
    return Push(Menu(words.STAKE_A_THING, lambda: buttons)) if buttons else None


def add_thing(gm: GameMaster, owner: int | None) -> Transition:
    """With no owner given, it asks for one."""
    now = gm.party.now

    def ask_worth(name: str) -> Transition:
        def add(worth: int) -> Transition | None:
            if owner is None:
                return _ask_owner(gm, words.OWNER, lambda to: gm.attempt(AddThing(name, worth, to)))
            gm.attempt(AddThing(name, worth, owner))
            return None

        return Push(
            MoneyPad(
                words.worth_of(name), partial(parse_worth, coin=now.coin), partial(words.worth_hint, now), add
            )
        )

    return gm.ask_name(words.NAME_THING, ask_worth)


class ThingsSheet(Scene):
    overlay = True

    def __init__(self, gm: GameMaster, player: int | None) -> None:
        self._gm, self._player, self._pager = gm, player, Pager()

    def draw(self, ui: Ui) -> None:
        canvas, gm, now = ui.canvas, self._gm, self._gm.party.now
        things = [thing for thing in now.things if self._player in (None, thing.owner)]
        across = 1 if canvas.portrait else 2
        down = ceil(min(len(things), ON_A_PAGE) / across)
        text, listing, foot = rows(
            widgets.sheet(ui, words.THINGS, 560, 170 + ROW * down), 42, REST, TOUCH, gap=4
        )
        canvas.text(words.THINGS_MEANING, text, BODY, INK, wrap=True)
        pages, foot = columns(foot, 130, REST) if len(things) > ON_A_PAGE else (foot, foot)
        shown = self._pager.show(ui, pages, len(things), ON_A_PAGE)
        for cell, index in zip(grid(listing, across, down or 1), shown, strict=False):
            thing = things[index]
            open_ = None if thing.id in now.at_stake else partial(self._menu, thing)
            widgets.button(
                ui,
                cell,
                Button(f"thing_{index}", thing.name, open_, words.about_thing(now, thing), type=STRONG),
            )
        add = Button("add_thing", words.ADD_THING, partial(add_thing, gm, self._player))
        widgets.buttons(ui, foot, [add, Button("done", labels.DONE, Pop, primary=True)])

    def _menu(self, thing: Thing) -> Transition:
        gm, now = self._gm, self._gm.party.now
        hand = partial(
            _ask_owner, gm, words.TO_WHOM, lambda to: gm.attempt(HandOver(thing.id, thing.owner, to))
        )
        buttons = [
            Button("remove", words.REMOVE, closing(partial(gm.attempt, RemoveThing(thing.id)))),
            Button("hand_over", words.HAND_OVER, closing(hand), primary=True),
        ]
        if thing.owner is not None and now.player(thing.owner) in now.members:
            stake = partial(gm.attempt_and_close, StakeThing(thing.owner, thing.id))
            buttons.append(Button("stake", words.STAKE, closing(stake), words.as_a_bet(now, thing)))
        return Push(Menu(thing.name, lambda: buttons, words.about_thing(now, thing)))


def _ask_owner(gm: GameMaster, title: str, take: Callable[[int | None], None]) -> Transition:
    buttons = [
        Button(f"seat_{seat}", player.name, closing(partial(take, player.id)), type=STRONG)
        for seat, player in enumerate(gm.party.now.seated)
    ]
    buttons.append(Button("house", words.THE_HOUSE, closing(partial(take, None)), primary=True, type=STRONG))
    return Push(Menu(title, lambda: buttons))
