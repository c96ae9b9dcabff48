"""A party at the table, with the game master's powers."""

from functools import partial

from play.party.standing import Player
from play.party.state import Party
from play.real_dice import RealDice
from play.round import Round, Step
from scenes.common.context import Context
from scenes.overlays.entry import AmountPad
from scenes.overlays.faces import FacePad
from scenes.overlays.menu import Menu, closing
from scenes.party.ledger import LedgerScreen
from scenes.party.standings import Standings, seat_colour
from scenes.table.mode import Perform, TableMode
from scenes.table.scene import Table
from scenes.table.status import Stat, TableStatus
from sprites.theme import DUST, STRONG
from ui.scene import Pop, Push, Replace
from ui.transition import Transition
from ui.widgets import Button, glyph_button
from words import labels
from words import party as party_words
from words.numbers import amount, signed
from words.prompts import verdict


class PartyMode(TableMode):
    teaches = False
    takes_turns = True

    def __init__(self, context: Context, party: Party) -> None:
        super().__init__(context, party)
        self._party = party
        self._seen = len(party.ledger)
        self._verdict = ""

    @property
    def real_dice(self) -> RealDice:
        return self._party.real_dice

    def status(self) -> TableStatus:
        now, turn = self._party.now, self._party.turn
        sums = [
            Stat(f"seat_{seat}", player.name, player.gold, seat_colour(player), player is turn)
            for seat, player in enumerate(now.seated)
        ]
        sums.append(Stat("house", party_words.HOUSE, signed(now.house)))
        if turn is None:
            return TableStatus(tuple(sums), 0, max(0, now.house), 1, party_words.TABLE_CLOSED, DUST)
        return TableStatus(
            tuple(sums), turn.gold, max(0, now.house), turn.last_bet, turn.name, seat_colour(turn)
        )

    def invitation(self, round_: Round) -> str:
        return party_words.invitation(self._party)

    def instead_of_betting(self, perform: Perform) -> list[Button]:
        def sit_out() -> None:
            self._party.sit_out()
            perform(None)

        return [Button("sit_out", party_words.SIT_OUT, sit_out, shortcut="s", weighty=True)]

    def tools(self, perform: Perform) -> list[Button]:
        powers = Menu(party_words.GAME_MASTER, partial(self._powers, perform))
        return [glyph_button("game_master", "book", lambda: Push(powers), shortcut="g")]

    def closed(self) -> tuple[str, list[Button]]:
        results = Button("results", labels.RESULTS, self.leave, primary=True, weighty=True)
        return party_words.NOBODY_CAN_BET, [results]

    def verdict(self, round_: Round) -> str:
        return self._verdict or verdict(round_.net)

    def leave(self) -> Transition | None:
        return Replace(Standings(self.context, self._party))

    def unprompted(self) -> Step | None:
        return self._party.throw() if self._party.granted else super().unprompted()

    def keep(self, step: Step | None) -> None:
        settled = self._party.settled_since(self._seen)
        self._seen = len(self._party.ledger)
        if len(settled) > 1:
            self._verdict = party_words.ALL_LOST
        else:
            self._verdict = verdict(step.round.net, settled[0]) if step and settled else ""
        self.context.store.save()

    def _powers(self, perform: Perform) -> list[Button]:
        party, last = self._party, self._party.past[-1] if self._party.past else None

        def undo() -> None:
            party.undo()
            perform(None)

        def leave_for_lobby() -> Transition | None:
            return Pop()

        undoing = Button("undo", party_words.UNDO, None, party_words.NOTHING_TO_UNDO)
        if last:
            undoing = undoing._replace(
                action=closing(undo), note=party_words.undo_note(last.player, last.what)
            )
        rerolling = Button("reroll", party_words.REROLL, None, party_words.NOTHING_TO_REROLL)
        if last and last.faces:
            pick_die = closing(partial(self._pick_die, perform))
            rerolling = rerolling._replace(action=pick_die, note=party_words.reroll_note(last.player))
        powers = [
            undoing,
            rerolling,
            Button("adjust_purse", party_words.ADJUST_PURSE, closing(partial(self._pick_purse, perform))),
            Button("ledger", party_words.LEDGER, closing(lambda: Push(LedgerScreen(self.context, party)))),
            Button("lobby", party_words.TO_LOBBY, closing(leave_for_lobby)),
            Button("resume", party_words.BACK_TO_PLAY, Pop, primary=True),
        ]
        return [power._replace(type=STRONG) for power in powers]

    def _pick_die(self, perform: Perform) -> Transition | None:
        party, last = self._party, self._party.past[-1]

        def reroll(index: int, faces: tuple[int, ...] = ()) -> None:
            party.grant_reroll(index, *faces)
            perform(None)

        def pick(index: int) -> Transition | None:
            if party.real_dice.players or last.by_house:
                return Push(FacePad(self.context, [last.dice[index]], last.by_house, partial(reroll, index)))
            reroll(index)
            return None

        dice = enumerate(zip(last.dice, last.faces, strict=True))
        specs = [
            Button(
                f"die_{i}",
                party_words.thrown_die(i + 1, face),
                closing(partial(pick, i)),
                party_words.kind_of_die(sides),
                primary=i == 0,
            )
            for i, (sides, face) in dice
        ]
        return Push(Menu(party_words.WHICH_DIE, lambda: specs))

    def _pick_purse(self, perform: Perform) -> Transition | None:
        def ask(player: Player) -> Transition | None:
            def adjust(gold: int) -> None:
                self._party.adjust(player, gold)
                perform(None)

            return Push(AmountPad(party_words.NEW_PURSE, adjust, 0, None, suggestion=player.gold))

        specs = [
            Button(
                f"seat_{seat}",
                player.name,
                closing(partial(ask, player)),
                amount(player.gold),
                primary=seat == 0,
                type=STRONG,
            )
            for seat, player in enumerate(self._party.now.seated)
        ]
        return Push(Menu(party_words.WHOSE_PURSE, lambda: specs))


def party_table(context: Context, party: Party) -> Table:
    return Table(PartyMode(context, party))
