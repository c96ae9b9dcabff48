"""The touches on offer for one throw: which die is picked, and a card or a button for each."""

from collections.abc import Callable, Sequence

from play import promises, touch_choices
from play.round import Round
from rules.dice import HOUSE
from rules.felt import Lying
from rules.machine import LetLie, Reach, Touch, TouchOption
from rules.sleights import WithSleights
from rules.touches import RISK
from scenes.table.parts.sleights import FaceCard, SleightPanel
from sprites.theme import Resin
from ui.call import Call
from ui.transition import Action, Transition
from ui.widgets import Button, glyph_button
from words.table import sleights as words


class SleightPicker:
    def __init__(
        self,
        round_: Round,
        options: Sequence[TouchOption],
        ready: TouchOption | None,
        make: Callable[[Touch | LetLie], Transition | None],
        back: Action,
    ) -> None:
        """`ready` is the touch that the primary button makes. `back` leaves a touch that was not forced."""
        assert isinstance(round_.state, WithSleights)
        self._round, self._ready, self._make, self._back = round_, ready, make, back
        self._options: dict[Lying, list[TouchOption]] = {}
        for option in options:
            self._options.setdefault(round_.state.lying(option.touch), []).append(option)
        self.best = {lying: best for lying in self._options if (best := self._best_safe_tip(lying))}
        """For each die that a safe tip would better, the most that it can make the round pay."""
        self.lying = round_.state.lying(ready.touch) if ready else max(self._options, key=self._promise)
        self._risking = ready is not None and self._is_a_needless_risk(ready)
        self._panel: SleightPanel | None = None

    @property
    def dice(self) -> list[Lying]:
        return list(self._options)

    @property
    def risky(self) -> bool:
        """Whether the player has asked for the risks, or the picked die's best tips are risks."""
        safe = [option for option in self._shown() if option.touch.source != RISK]
        risks = [option for option in self._shown() if option not in safe and option.touch.side]
        tempted = self.lying not in self.best and bool(self._gains(self.lying, risks))
        return self._risking or not safe or tempted

    @property
    def takes_two(self) -> bool:
        """Whether only tips of more than one die, taken together, can raise the payout."""
        dice = self._options.items()
        return self.lying.die.hand != HOUSE and not any(
            self._gains(lying, options) for lying, options in dice
        )

    @property
    def flick(self) -> TouchOption | None:
        return next((option for option in self._shown() if option.touch.side is None), None)

    def pick(self, lying: Lying) -> None:
        self.lying, self._panel = lying, None

    def panel(self, resin: Resin, purse: int) -> SleightPanel:
        if self._panel is None:
            flicks = self._options[self.lying] if self.lying.die.hand == HOUSE else filter(None, [self.flick])
            buttons = (*map(self._flick_button, flicks), self._last_button(purse))
            self._panel = SleightPanel(self._cards(), resin, self._switches(), buttons)
        return self._panel

    def _shown(self) -> list[TouchOption]:
        """One way to each face, and one flick: the safe way if there is one, unless a risk is asked for."""
        ways: dict[int | None, TouchOption] = {}
        for option in self._options[self.lying]:
            if option.touch.side not in ways or self._risking:
                ways[option.touch.side] = option
        return list(ways.values())

    def _is_a_needless_risk(self, option: TouchOption) -> bool:
        same = option.touch.hand, option.touch.slot, option.touch.side
        others = (each for ways in self._options.values() for each in ways if each.touch.source != RISK)
        return option.touch.source == RISK and any(
            (each.touch.hand, each.touch.slot, each.touch.side) == same for each in others
        )

    def _gains(self, lying: Lying, options: Sequence[TouchOption]) -> list[promises.Promise]:
        """The payouts above the present one that these touches of a die can bring."""
        if lying.die.hand == HOUSE:
            return []
        sides = ((option, side) for option in options for side in promises.sides_of(self._round, option))
        payouts = (promises.if_turned(self._round, option, side) for option, side in sides)
        now = promises.as_it_lies(self._round, lying).rank
        return [each for each in payouts if each.rank > now]

    def _best_safe_tip(self, lying: Lying) -> promises.Promise | None:
        safe = [each for each in self._options[lying] if each.touch.side and each.touch.source != RISK]
        return max(self._gains(lying, safe), key=lambda payout: payout.rank, default=None)

    def _promise(self, lying: Lying) -> tuple[list[int], int]:
        """Rank a die by its best safe tip and its cost, and then by how many ways there are to better it."""
        best = self.best.get(lying)
        costs = (
            each.cost
            for each in self._options[lying]
            if each.touch.side and each.touch.source != RISK and self._gains(lying, [each]) == [best]
        )
        return [best.net, -min(costs)] if best else [], len(self._gains(lying, self._options[lying]))

    def _cards(self) -> tuple[FaceCard, ...]:
        tips = [option for option in self._shown() if option.touch.side]
        if not tips:
            return ()
        now = promises.as_it_lies(self._round, self.lying)
        up = FaceCard(
            "up",
            self.lying.face,
            words.payout(now),
            words.NOW,
            about=words.as_it_lies(self.lying, now),
            rank=(3,),
        )
        barred = dict.fromkeys(
            face for face in self.lying.shown if self.lying.die.carving and face != self.lying.face
        )
        shown = (
            FaceCard("shown", face, "", words.SHOWN, about=words.ABOUT_SHOWN, rank=(0, 0)) for face in barred
        )
        cards = [up, *shown, *(self._card(option, now) for option in tips)]
        return tuple(sorted(cards, key=lambda card: card.face.number))

    def _card(self, option: TouchOption, now: promises.Promise) -> FaceCard:
        assert option.touch.side
        face = self.lying.die.face(option.touch.side)
        payout = promises.if_turned(self._round, option, option.touch.side)
        better, primary = payout.rank > now.rank, option == self._ready
        return FaceCard(
            f"face_{option.touch.side}",
            face,
            words.payout(payout),
            words.distance(option.tips),
            words.price(option),
            Call(self._make, option.touch),
            words.about_tip(option, face, payout),
            better,
            risky=option.caught_to > 0,
            coin="sleight" if option.cost else next((charm.icon for charm in words.charms_in(option)), ""),
            primary=primary,
            rank=(3 if primary else 2 if option.tips == 1 else int(better), -option.tips),
        )

    def _flick_button(self, option: TouchOption) -> Button:
        red = option.touch.hand == HOUSE
        return Button(
            "risk_flick" if red and option.caught_to else "flick",
            words.flick(option),
            Call(self._make, option.touch),
            words.red_flick(self._round)
            if red
            else words.flick_odds(touch_choices.flick_odds(self._round, option)),
            primary=option == self._ready,
            weighty=True,
            shortcut="x" if red and option.caught_to else "z",
            about=words.about_flick(option),
        )

    def _last_button(self, purse: int) -> Button:
        if not isinstance(self._round.prompt, Reach):
            return Button("back", words.LEAVE_IT, self._back, primary=True)
        note = words.letting_lie(self._round, purse)
        primary = self._ready is None
        return Button("let_lie", words.LET_LIE, Call(self._make, LetLie()), note, primary, weighty=True)

    def _switches(self) -> tuple[Button, ...]:
        """One of them is the primary button while the touch that is ready is out of view, and leads to it."""
        switches, here = [], self._ready in self._options[self.lying]
        if len(self._options) > 1:
            other = glyph_button("other_die", "swap", self._next_die, "d", repeats=True)
            away = self._ready is not None and not here
            switches.append(other._replace(label=words.OTHER_DIE, about=words.ABOUT_OTHER_DIE, primary=away))
        if self.lying.die.hand != HOUSE and any(map(self._is_a_needless_risk, self._options[self.lying])):
            risk = Button("risk", words.RISK, self._toggle_risk, picture="eye", shortcut="x", repeats=True)
            hidden = here and self._ready not in self._shown()
            switches.append(risk._replace(chosen=self._risking, about=words.ABOUT_RISK, primary=hidden))
        return tuple(switches)

    def _next_die(self) -> None:
        self.pick(self.dice[(self.dice.index(self.lying) + 1) % len(self.dice)])

    def _toggle_risk(self) -> None:
        self._risking, self._panel = not self._risking, None
