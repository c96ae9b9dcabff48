"""Opening a contest, changing who is in it, and ending it."""

from functools import partial
from math import ceil

from play.party.standing import Player
from play.party.story import scores
from play.party.story.contests import USUAL_ROUNDS, BuyIn, EndContest, OpenContest, Withdraw, usual_buy_in
from play.party.story.values import CONTEST_ROUNDS, Contest
from scenes.overlays.form import Cycle, Form, Link, Number, Setting
from scenes.overlays.menu import Menu, closing
from scenes.overlays.settings import cycled
from scenes.party.game_master import GameMaster
from scenes.party.story.things import add_thing
from sprites.theme import BODY, INK, STRONG, TOUCH
from ui import widgets
from ui.controls import Ui
from ui.layout import REST, grid, rows
from ui.scene import Pop, Push, Replace, Scene
from ui.transition import Transition
from ui.widgets import Button
from words.common import labels
from words.common.numbers import amount
from words.party import scene as words
from words.party.lobby import HIGHEST_BET, NO_LIMIT
from words.party.money import coins

ROW, MOST_THINGS = 52, 8


def open_contest(gm: GameMaster) -> Transition:
    return Push(ContestSheet(gm) if gm.party.now.contest else NewContest(gm))


class NewContest(Form):
    def __init__(self, gm: GameMaster) -> None:
        super().__init__(words.CONTEST)
        self._gm, self._rounds = gm, USUAL_ROUNDS
        self._buy_in = usual_buy_in(gm.party.now)
        self._most = gm.party.now.rules.most or self._buy_in
        self._prize: int | None = None

    def settings(self) -> list[Setting]:
        gm, now = self._gm, self._gm.party.now
        prize = next((thing.name for thing in now.things if thing.id == self._prize), words.NO_PRIZE)
        return [
            Link(
                "buy_in",
                words.BUY_IN,
                coins(self._buy_in, now.coin),
                partial(gm.ask_sum, words.BUY_IN, self._set_buy_in, self._buy_in),
            ),
            Number(
                "rounds", words.ROUNDS, self._rounds, CONTEST_ROUNDS, self._set_rounds, words.ROUNDS_MEANING
            ),
            Link(
                "most",
                HIGHEST_BET,
                amount(self._most) if self._most else NO_LIMIT,
                partial(gm.ask_sum, HIGHEST_BET, self._set_most, self._most),
                words.MOST_MEANING,
            ),
            Cycle("prize", words.PRIZE, prize, self._step_prize, words.PRIZE_MEANING),
        ]

    def text(self) -> str:
        return words.contest_terms(self._gm.party.now, self._buy_in)

    def buttons(self) -> list[Button]:
        return [
            Button("add_thing", words.ADD_THING, partial(add_thing, self._gm, None)),
            Button("begin", words.BEGIN, self._begin, primary=True, weighty=True),
        ]

    def _set_buy_in(self, gold: int) -> None:
        self._buy_in = gold

    def _set_most(self, gold: int) -> None:
        self._most = gold

    def _set_rounds(self, rounds: int) -> None:
        self._rounds = rounds

    def _step_prize(self, by: int) -> None:
        prizes = [None, *(thing.id for thing in self._gm.party.now.things)]
        self._prize = cycled(prizes, self._prize if self._prize in prizes else None, by)

    def _begin(self) -> Transition | None:
        opened = self._gm.carries_out(
            OpenContest(self._buy_in, self._rounds, self._prize, self._most or None)
        )
        return Replace(ContestSheet(self._gm)) if opened else None


class ContestSheet(Scene):
    """Until the house rolls, each seat's entry can be changed. After that it shows the results so far."""

    overlay = True

    def __init__(self, gm: GameMaster) -> None:
        self._gm = gm

    def update(self, seconds: float) -> Transition | None:
        return None if self._gm.party.now.contest else Pop()

    def draw(self, ui: Ui) -> None:
        canvas, gm, now = ui.canvas, self._gm, self._gm.party.now
        assert now.contest is not None
        begun, across = scores.rounds_begun(now) > 0, 2 if canvas.portrait else 3
        down = max(1, ceil(len(now.seated) / across))
        title = words.contest_round(now, now.contest, bool(now.playing))
        text, people, foot = rows(widgets.sheet(ui, title, 600, 190 + ROW * down), 60, REST, TOUCH, gap=4)
        said = words.contest_standing(now, now.contest) + f" {words.ENTRIES_OPEN}" * (not begun)
        canvas.text(said, text, BODY, INK, wrap=True, elide=True)
        for seat, (cell, player) in enumerate(
            zip(grid(people, across, down, gap=4), now.seated, strict=False)
        ):
            change = None if begun else partial(self._entry_menu, now.contest, player)
            widgets.button(
                ui,
                cell,
                Button(
                    f"seat_{seat}", player.name, change, words.entry(now, now.contest, player), type=STRONG
                ),
            )
        buttons = [
            Button("call_off", words.CALL_OFF, partial(gm.attempt, EndContest(awarded=False)), weighty=True),
            Button(
                "award",
                words.AWARD,
                partial(gm.attempt, EndContest(awarded=True)) if begun else None,
                weighty=True,
            ),
            Button("done", labels.DONE, Pop, primary=True),
        ]
        widgets.buttons(ui, foot, buttons)

    def _entry_menu(self, contest: Contest, player: Player) -> Transition:
        gm, now = self._gm, self._gm.party.now
        buttons = [
            Button(
                f"thing_{index}",
                words.put_up(thing),
                closing(partial(gm.attempt, BuyIn(player.id, thing.id))),
                type=STRONG,
            )
            for index, thing in enumerate(now.owned_by(player.id)[:MOST_THINGS])
        ]
        buttons += [
            Button("withdraw", words.WITHDRAW, closing(partial(gm.attempt, Withdraw(player.id)))),
            Button(
                "buy_in",
                words.PAY_IN,
                closing(partial(gm.attempt, BuyIn(player.id))),
                coins(contest.buy_in, now.coin),
                primary=True,
            ),
        ]
        return Push(Menu(player.name, lambda: buttons))
