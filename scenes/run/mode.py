"""A night of the run at a table."""

from play import promises
from play.round import Round, Step
from play.run.bosses import Strikes, boss_of
from play.run.build import Held
from play.run.state import Run
from play.run.twists import twist_for
from play.sitting import bet_again
from rules.machine import Reach
from rules.sleights import catch_to
from scenes.common.context import Context
from scenes.run.guide import Guide
from scenes.run.pawn import Pawn
from scenes.run.pouch import Pouch
from scenes.table.coach import Coach
from scenes.table.mode import Perform, TableMode
from scenes.table.status import Goal, TableStatus, Token
from sounds.bank import Tune
from ui.scene import Pop, Push
from ui.transition import Action, Transition
from ui.widgets import Button, glyph_button
from words.common import glossary
from words.run import build as build_words
from words.run import night as words
from words.table import labels as table_words
from words.table.opponents import Cue


class RunMode(TableMode):
    def __init__(self, context: Context, run: Run, onward: Action) -> None:
        super().__init__(context, run)
        self._run, self._onward, self._boss = run, onward, boss_of(run.night)
        self.opponent, self.night = run.night.boss or self.opponent, run.night_number

    def status(self) -> TableStatus:
        run, tonight = self._run, self._run.tonight
        held = run.purse + (run.round.stake if run.round else 0)
        rounds = max(1, tonight.rounds_left + tonight.rounds_played + tonight.caught)
        eye = None if tonight.eye is None else catch_to(tonight.eye)
        goal = Goal(held, run.debt, tonight.rounds_left, rounds, tonight.sleights, eye)
        twist = twist_for(run.offer)
        return TableStatus(
            sums=(),
            purse=run.purse,
            hoard=sum(dawn.debt for dawn in run.dawns),
            last_bet=self._suggested_bet(),
            goal=goal,
            charms=tuple(map(self._token, run.working_charms)),
            dice=run.dice,
            twist=(twist.name, glossary.with_meanings(twist.text)),
            seized=self._seized(),
            foreseen=run.foreseen,
        )

    def _suggested_bet(self) -> int:
        run = self._run
        if run.foreseen and run.preview(1, run.foreseen).over:
            return 1
        last_of_all = run.tonight.rounds_left == 1 and (run.pawned or not run.build.charms)
        if last_of_all and run.purse < run.debt:  # gold that is kept back saves nobody
            return max(1, run.purse)
        return bet_again(run.last_bet, run.purse)

    def coach(self) -> Coach:
        guided = self._run.guided and self._run.night_number <= 2
        return Guide(self.context, self._run) if guided else super().coach()

    def tune(self, status: TableStatus) -> Tune:
        if status.goal and status.goal.rounds_left == 1 and status.goal.held < status.goal.debt:
            return Tune.SHORT
        return Tune.BOSS if self._run.night.boss else Tune.CALM

    def cue(self, step: Step) -> Cue | None:
        run, round_ = self._run, step.round
        if (
            round_.over
            and run.tonight.rounds_left == 1
            and 0 < run.purse < run.debt
            and not round_.facts.caught
        ):
            return Cue.LAST_ROUND
        return Cue.RULE if self._rule_bites(round_) else None

    def _rule_bites(self, round_: Round) -> bool:
        run, just_bet = self._run, not round_.moves
        match self._boss and self._boss.strikes:
            case Strikes.AT_ONCE:
                return just_bet and not run.tonight.rounds_played and bool(self._seized())
            case Strikes.BET_AT_LIMIT:
                return just_bet and round_.bet == run.offer.limit
            case Strikes.BET_AT_LEAST:
                return just_bet and 100 * (round_.bet - 1) < (run.purse + round_.bet) * run.night.least_share
            case Strikes.REACH:
                return isinstance(round_.prompt, Reach) and not round_.facts.touches
            case Strikes.ROUND_END:
                return round_.over and not round_.facts.caught
        return False

    def _seized(self) -> tuple[str, ...]:
        sealed = [held.charm.icon for held in self._run.build.charms if held.id == self._run.tonight.sealed]
        return (*sealed, *self._boss.takes) if self._boss else ()

    def _token(self, held: Held) -> Token:
        charm, idle = held.charm, self._run.is_idle(held)
        lines = (charm.text, build_words.state(self._run, held, idle), glossary.explained(charm.text))
        return Token(
            held.id, charm.icon, charm.name, "\n".join(filter(None, lines)), self._run.uses_left(held), idle
        )

    def thrift(self) -> str:
        run, round_ = self._run, self._run.round
        if round_ and (net := promises.kept(round_)) is not None:
            left = run.purse + round_.stake + net
            if left == 0 or (run.tonight.rounds_left == 1 and left < run.debt):
                return words.LAST_CHANCE
        return words.THRIFT if run.tonight.sleights else ""

    def penalty(self) -> str:
        return words.penalty(self._run)

    def invitation(self, round_: Round) -> str:
        return words.invitation(self._run, round_)

    def instead_of_betting(self, perform: Perform) -> list[Button]:
        return [self._pay_up()] if self._run.purse >= self._run.debt else []

    def tools(self, perform: Perform) -> list[Button]:
        def open_pouch() -> Transition | None:
            return Push(Pouch(self.context, self._run))

        return [glyph_button("pouch", "pouch", open_pouch, shortcut="p")]

    def closed(self) -> tuple[str, list[Button]]:
        run = self._run
        paying = [self._pay_up()] if run.purse >= run.debt else []
        if run.must_move_on:
            move_on = Button("move_on", words.MOVE_ON, self._move_on, primary=not paying, weighty=True)
            return words.TABLE_DONE, [move_on, *paying]
        if paying:
            return words.NIGHT_OVER, paying
        fall = Button("face_dawn", words.FACE_DAWN, self._dawn, words.RUIN, not run.can_pawn, True)
        if run.can_pawn:
            pawn = Button("pawn", words.PAWN, self._pawn, words.PAWN_NOTE, primary=True, weighty=True)
            return words.MAY_PAWN, [fall, pawn]
        return words.NIGHT_OVER if run.purse else table_words.PURSE_EMPTY, [fall]

    def verdict(self, round_: Round) -> str:
        return words.caught(round_.net) if round_.facts.caught else super().verdict(round_)

    def leave(self) -> Transition | None:
        return Pop()

    def keep(self, step: Step | None) -> None:
        profile = self.context.profile
        profile.record.see(step.events if step else ())
        profile.arcade.notice_feats(self._run)
        super().keep(step)

    def _pay_up(self) -> Button:
        note = words.earns(sum(earning.favours for earning in self._run.earnings))
        return Button("pay_up", words.PAY_UP, self._dawn, note, primary=True, weighty=True)

    def _move_on(self) -> Transition | None:
        self._run.move_on()
        return self._onward()

    def _pawn(self) -> Transition | None:
        return Push(Pawn(self.context, self._run, self._onward))

    def _dawn(self) -> Transition | None:
        self.context.profile.arcade.face_dawn(self._run)
        return self._onward()
