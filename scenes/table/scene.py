"""The table as a scene: it turns intents into steps, and draws its parts."""

from functools import lru_cache, partial

from pygame import FRect

from play.round import Round, Step
from rules.hands import MOST_HANDS
from rules.machine import HOUSE, Choice, Choose, Die, Faces, Roll
from scenes import chrome
from scenes.overlays.faces import FacePad
from scenes.overlays.pause import Pause
from scenes.overlays.rules import RulesSheet
from scenes.table import felt, header
from scenes.table.betting import Betting
from scenes.table.grip import Grip, Throw
from scenes.table.helper import Helper
from scenes.table.host import Host
from scenes.table.layout import Layout, lay_out
from scenes.table.show import Show
from sprites import furniture, panels
from sprites.canvas import Canvas
from sprites.theme import BODY, GOLD, HOUSE_DICE, INK, STRONG, TOUCH, WINE, Resin
from ui import widgets
from ui.controls import Ui
from ui.intents import Drag, Intent, Key, Press, Release, Typed, Wheel
from ui.layout import REST, columns, inset, rows
from ui.scene import Go, Push, Scene
from ui.widgets import Button
from words import games as game_words
from words import prompts
from words.games import GAME_WORDS
from words.numbers import amount

BET_GAP = 1.0
"""No second stake is taken within this many seconds of the first, however fast the clicks come."""

_to_roll = lru_cache(maxsize=4)(prompts.to_roll)
_offer = lru_cache(maxsize=4)(prompts.offer)


class Table(Scene):
    def __init__(self, host: Host) -> None:
        self.host, self.sitting, self.tavern = host, host.sitting, host.tavern
        self.show = Show(host)
        self.betting = Betting(self.tavern.sounds)
        self._grip = Grip(self.show.tray, self.tavern.sounds)
        self._helper, self._sums = Helper(), header.Sums()
        self._time = 0.0
        self._bets = 0
        self._last_bet_at = -BET_GAP
        self._was_busy = True
        self._teaching = host.teaches and self.sitting.game not in self.tavern.profile.taught

    @property
    def lively(self) -> bool:
        thinking = self.tavern.settings.odds_helper and self._helper.thinking
        return self.show.lively or self._grip.active or self._sums.counting or thinking

    @property
    def _open(self) -> Round | None:
        """The round, if it is waiting for the player."""
        return None if self.show.busy or self.sitting.betting else self.sitting.round

    @property
    def _taking_bets(self) -> bool:
        return not self.show.busy and not self._was_busy and self.sitting.can_bet

    @property
    def _roll(self) -> Roll | None:
        return self._open.prompt if self._open and isinstance(self._open.prompt, Roll) else None

    @property
    def _may_throw(self) -> bool:
        if self.host.real_dice.players or self.host.throws_for_player:
            return False
        hand = self.show.tray.in_hand
        return bool(hand) and (
            self._roll is not None or (self.show.throwing and all(p.face for p in hand))
        )

    def handle(self, intent: Intent) -> Go:
        match intent:
            case Key.BACK:
                return self._pause()
            case Press(at) if not (
                self._may_throw and self._grip.press(at, self.show.tray.in_hand)
            ):
                self.show.skip()
            case Drag(at):
                self._grip.drag(at)
            case Release(at):
                self._throw(self._grip.release(at))
            case Key.SPACE | Key.ENTER:
                self.show.skip()
            case Wheel(steps) if self._taking_bets:
                self.betting.scroll(steps)
            case Typed(text) if self._taking_bets and text.strip() and not text.isalpha():
                return self.betting.type(text)
            case Typed(text) if (
                self._roll and self.host.real_dice.asks(self._roll) and text.isdecimal()
            ):
                return self._ask_faces(text)
        return None

    def update(self, seconds: float) -> Go:
        self._time += seconds
        self.show.effects.calm = self.tavern.settings.reduced_motion
        self._grip.update(seconds)
        self.show.update(seconds * self.tavern.pace)
        if not self.show.busy and (step := self.host.unprompted()):
            self.perform(step)
        if self._was_busy and not self.show.busy:
            self.betting.open(self.sitting.limits, self.sitting.gold, self.show.books.last_bet)
        self._was_busy = self.show.busy
        self._sums.update(self.show.books, seconds * self.tavern.pace)
        if self.tavern.settings.odds_helper and not self.show.busy:
            self._helper.consider(self._open or self._next_round(), self.sitting.gold)
        return None

    def perform(self, step: Step | None, throw: Throw | None = None) -> None:
        self.host.keep(step)
        self._was_busy = True
        if step:
            self.show.perform(step, *(throw or (None, None)))
        else:
            self.show.catch_up()

    def _next_round(self) -> Round:
        return Round(self.sitting.game, self.betting.bet, self.sitting.terms(self.betting.bet))

    def _bet(self) -> None:
        solo = self.show.books.colour is None
        if self._taking_bets and not (solo and self._time - self._last_bet_at < BET_GAP):
            self._last_bet_at, self._bets = self._time, self._bets + 1
            if self._teaching and self._bets > 1:
                self._teaching = False
                self.tavern.profile.taught.append(self.sitting.game)
            self.perform(self.sitting.bet(self.betting.bet))

    def _choose(self, choice: Choice) -> None:
        self.perform(self.sitting.choose(choice))

    def _throw(self, throw: Throw | None) -> None:
        if throw and self._may_throw:
            self._grip.release(None)
            if self.show.throwing:
                self.show.throw(*throw)
            else:
                self.perform(self.sitting.throw(), throw)

    def _ask_faces(self, typed: str = "") -> Go:
        def referee(faces: Faces) -> None:
            self.perform(self.sitting.throw(faces))

        assert self._roll is not None
        return Push(
            FacePad(
                self.tavern,
                [die.sides for die in self._roll.dice],
                self._roll.by_house,
                referee,
                typed,
            )
        )

    def _rules(self) -> Go:
        round_ = self.show.round
        terms = round_.terms if round_ and not round_.over else self._next_round().terms
        return Push(RulesSheet(self.tavern, self.sitting.game, terms.rules))

    def _pause(self) -> Go:
        return Push(Pause(self.tavern, self._rules, self.host.leave))

    def _resin(self, die: Die) -> Resin:
        colour = self.show.books.colour
        return (
            HOUSE_DICE if die.hand == HOUSE else Resin(colour, INK) if colour else self.tavern.resin
        )

    def draw(self, ui: Ui) -> None:
        canvas, show = ui.canvas, self.show
        layout = lay_out(canvas)
        show.stage.place(inset(layout.stage, furniture.RAIL - 2))
        show.tray.rect = layout.tray
        canvas.layer(("table", self.sitting.game), lambda: self._draw_furniture(canvas, layout))
        time = 0.0 if self.tavern.settings.reduced_motion else self._time
        show.stage.draw(canvas, time)
        if colour := GOLD if show.tray.hands == MOST_HANDS else show.books.colour:
            furniture.rail(canvas, layout.felt, colour)
        self._draw_felt(canvas, layout)
        self._draw_prompt(canvas, layout.prompt)
        self._draw_controls(ui, layout)
        self._draw_header(ui, layout)
        self._draw_over_stage(ui, inset(layout.stage, furniture.RAIL + 1))
        self._grip.draw(canvas)
        show.tray.draw(canvas, self._resin, time)
        show.effects.draw(canvas)

    def _draw_furniture(self, canvas: Canvas, layout: Layout) -> None:
        furniture.planks(canvas)
        furniture.felt(canvas, layout.felt, self.show.stage.felt)
        felt.emblem(canvas, layout.tray, self.sitting.game, self.show.stage.felt)
        self.show.stage.paint_backdrop(canvas)
        furniture.rail(canvas, layout.stage)

    def _draw_felt(self, canvas: Canvas, layout: Layout) -> None:
        show, round_ = self.show, self.show.round
        coming = (
            self._next_round() if round_ is None or (round_.over and self._taking_bets) else round_
        )
        state = show.against or coming.state
        kinds = [hand.outcome.kind for hand in show.hands.values()]
        felt.pay_table(canvas, layout.pays, state, kinds)
        felt.totals(canvas, layout.strip, state, felt.rolled_totals(show))
        stake = self.betting.bet if self._taking_bets else round_.stake if round_ else 0
        felt.piles(
            canvas, show, show.books.purse - stake * self._taking_bets, stake, show.books.hoard
        )
        felt.labels(canvas, show, self.sitting.game, prompts.small_print(coming.game, coming.terms))

    def _next_step(self) -> str:
        show, round_ = self.show, self.show.round
        prompt = round_.prompt if round_ and not (self.sitting.betting and not show.busy) else None
        if isinstance(prompt, Roll) and round_ and (show.throwing or not show.busy):
            return GAME_WORDS[round_.game].rolling if prompt.by_house else _to_roll(round_)
        if show.busy:
            return ""
        if isinstance(prompt, Choose):
            return prompts.question(prompt)
        return self.host.invitation() if self.sitting.can_bet else self.host.closed()[0]

    def _draw_prompt(self, canvas: Canvas, rect: FRect) -> None:
        canvas.panel(rect, panels.NOTE)
        box = inset(rect, 8, 2).move(0, -1)
        headline, step = self.show.headline, self._next_step()
        if headline and step:
            top, bottom = rows(box, box.height * (0.62 if canvas.portrait else 0.54), REST, gap=0)
            canvas.text(headline, top, STRONG.sized(20), WINE, wrap=True)
            canvas.text(step, bottom, BODY, INK, elide=self.show.books.colour is not None)
        else:
            canvas.text(
                headline or step, box, STRONG.sized(22), WINE if headline else INK, wrap=True
            )

    def _draw_controls(self, ui: Ui, layout: Layout) -> None:
        if self._taking_bets:
            label = f"Bet {amount(self.betting.bet)}"
            bet = Button(label, self._bet, primary=True, weighty=True, key="Bet")
            self.betting.draw(ui, layout.controls, bet, self.host.instead_of_betting(self.perform))
        elif buttons := self._buttons():
            widgets.buttons(ui, layout.choices, buttons[::-1], widest=420)
        elif self.show.busy:
            ui.canvas.text(
                "Tap the felt to skip ahead", layout.choices, BODY, outlined=True, alpha=0.75
            )

    def _buttons(self) -> list[Button]:
        round_, roll = self._open, self._roll
        if self.host.throws_for_player and not self.sitting.betting:
            return []
        if self._may_throw:
            return [
                Button(
                    "Roll", lambda: self._throw(Throw(self.show.tray.in_hand, None)), primary=True
                )
            ]
        if roll and self.host.real_dice.asks(roll):
            label = "Enter the house's die" if roll.by_house else "Enter the dice"
            return [Button(label, self._ask_faces, primary=True, key="Enter")]
        if round_ and isinstance(round_.prompt, Choose):
            return [
                self._option(round_, o.choice, i == 0) for i, o in enumerate(round_.prompt.options)
            ]
        return self.host.closed()[1] if not self._was_busy and self.sitting.betting else []

    def _option(self, round_: Round, choice: Choice, safe: bool) -> Button:
        label = prompts.CHOICES[choice]
        if short := self.sitting.shortfall(choice):
            return Button(label, None, f"Your purse is {amount(short)} short", key=choice)
        return Button(
            label,
            partial(self._choose, choice),
            _offer(round_, choice),
            safe,
            weighty=True,
            key=choice,
        )

    def _draw_header(self, ui: Ui, layout: Layout) -> None:
        tavern, books = self.tavern, self.show.books
        odds = Button(
            "Odds",
            lambda: tavern.toggle("odds_helper"),
            glyph="odds",
            shortcut="o",
            chosen=tavern.settings.odds_helper,
        )
        tools = [
            Button("Rules", self._rules, glyph="help", shortcut="r"),
            odds,
            chrome.mute_button(tavern),
            chrome.fullscreen_button(tavern),
        ]
        if not layout.figures and layout.header.width < 260 + 88 * len(books.sums):
            tools = tools[::2]  # the others are in the pause menu
        middle = chrome.bar(ui, layout.header, Button("Pause", self._pause, glyph="menu"), tools)
        if layout.figures:
            ui.canvas.picture("logo", middle)
        self._sums.draw(ui.canvas, layout.figures or middle, books)

    def _draw_over_stage(self, ui: Ui, rect: FRect) -> None:
        canvas, books = ui.canvas, self.show.books
        tools = self.host.tools(self.perform)
        top = rows(rect, TOUCH, REST)[0]
        room, *cells = columns(top, REST, *[TOUCH] * len(tools), gap=3)
        for cell, tool in zip(cells, tools, strict=True):
            widgets.button(ui, cell, tool._replace(action=None) if self.show.busy else tool)
        header.charms(canvas, room, books, self.show.flashes)
        header.heading(canvas, room, books)
        if self.tavern.settings.odds_helper and not self.show.busy:
            self._helper.draw(canvas, rect)
        elif self._teaching and (hint := self._hint()):
            note = room if not books.charms else room.move(0, TOUCH)
            canvas.panel(note, panels.NOTE)
            canvas.text(hint, inset(note, 6, 2).move(0, -1), STRONG.sized(15), INK, wrap=True)

    def _hint(self) -> str:
        if self._taking_bets:
            return game_words.HINT_AGAIN if self._bets else game_words.HINT_BET
        if self._may_throw:
            return f"{GAME_WORDS[self.sitting.game].hint} {game_words.HINT_THROW}"
        return game_words.HINT_CHOOSE if self._open and not self._roll else ""
