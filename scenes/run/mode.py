"""A night of the run at a table."""

from play.round import Round, Step
from play.run.feats import Feat
from play.run.state import Run
from scenes.common.context import Context
from scenes.run.pawn import Pawn
from scenes.run.pouch import Pouch
from scenes.table.mode import Perform, Stat, TableMode, TableStatus, Token
from sprites.theme import EMBER, GOLD, MINT
from ui.scene import Pop, Push
from ui.transition import Action, Transition
from ui.widgets import Button, glyph_button
from words import labels
from words import night as words
from words import table as table_words


class RunMode(TableMode):
    def __init__(self, context: Context, run: Run, onward: Action) -> None:
        super().__init__(context, run)
        self._run, self._onward = run, onward
        self._feats: list[Feat] = []
        """Done, and to be told of once the table has shown how."""

    def status(self) -> TableStatus:
        run = self._run
        gap = run.purse + (run.round.stake if run.round else 0) - run.debt
        sums = (
            Stat("purse", labels.PURSE, run.purse, GOLD),
            Stat("due", words.DUE, run.debt),
            Stat("short_by", words.SHORT_BY, -gap, EMBER)
            if gap < 0
            else Stat("to_spare", words.TO_SPARE, gap, MINT),
            Stat("rounds_left", words.ROUNDS_LEFT, run.tonight.rounds_left),
        )
        charms = tuple(Token(held.id, held.charm.icon, run.uses_left(held)) for held in run.working_charms)
        paid = sum(dawn.debt for dawn in run.dawns)
        doomed = run.foreseen and Round(run.game, 1, run.terms(1)).after(run.foreseen).round.over
        bet = 1 if doomed else run.last_bet
        return TableStatus(
            sums, run.purse, paid, bet, charms=charms, sleights=run.tonight.sleights, foreseen=run.foreseen
        )

    def thrift(self) -> str:
        return words.THRIFT if self._run.tonight.sleights else ""

    def penalty(self) -> str:
        return words.penalty(self._run)

    def invitation(self, round_: Round) -> str:
        return words.invitation(self._run, round_)

    def instead_of_betting(self, perform: Perform) -> list[Button]:
        return [self._pay_up()] if self._run.purse >= self._run.debt else []

    def tools(self, perform: Perform) -> list[Button]:
        def open_pouch() -> Transition | None:
            return Push(Pouch(self.context, self._run))

        return [glyph_button("pouch", "book", open_pouch, shortcut="p")]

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
        self._feats += profile.arcade.notice_feats(self._run)
        super().keep(step)

    def caught_up(self) -> None:
        while self._feats:
            self.context.tell(words.feat_done(self._feats.pop(0)))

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
