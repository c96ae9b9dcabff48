"""A party at the table, with the game master's powers."""

from functools import partial

from play.party.standing import Player
from play.party.state import Party
from play.real_dice import RealDice
from play.round import Round, Step
from scenes.common.context import Context
from scenes.overlays.entry import AmountPad
from scenes.overlays.faces import FacePad
from scenes.overlays.menu import Menu
from scenes.party.ledger import LedgerScreen
from scenes.party.standings import Standings, seat_colour
from scenes.table.mode import Perform, Stat, TableMode, TableStatus
from scenes.table.scene import Table
from sprites.theme import DUST, STRONG
from ui.scene import Pop, Push, Replace
from ui.transition import Transition
from ui.widgets import Button
from words.numbers import amount, signed
from words.prompts import verdict


class PartyMode(TableMode):
    teaches = False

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
        sums = [Stat(player.name, player.gold, seat_colour(player), player is turn) for player in now.seated]
        sums.append(Stat("House", signed(now.house)))
        if turn is None:
            return TableStatus(tuple(sums), 0, max(0, now.house), 1, "Table closed", DUST)
        return TableStatus(
            tuple(sums), turn.gold, max(0, now.house), turn.last_bet, turn.name, seat_colour(turn)
        )

    def invitation(self) -> str:
        party, (least, most) = self._party, map(amount, self._party.limits)
        return f"{party.turn.name if party.turn else ''}: bet {least} to {most} {party.coin}, or sit out"

    def instead_of_betting(self, perform: Perform) -> list[Button]:
        def sit_out() -> None:
            self._party.sit_out()
            perform(None)

        return [Button("Sit out", sit_out, shortcut="s", weighty=True)]

    def tools(self, perform: Perform) -> list[Button]:
        return [
            Button(
                "Game master",
                lambda: Push(Menu("Game master", partial(self._powers, perform))),
                glyph="book",
                shortcut="g",
            )
        ]

    def closed(self) -> tuple[str, list[Button]]:
        return "Nobody can cover the lowest bet", [Button("Results", self.leave, primary=True, weighty=True)]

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
            self._verdict = "Every bet is lost"
        else:
            self._verdict = verdict(step.round.net, settled[0]) if step and settled else ""
        self.context.store.save_party(self._party)

    def _powers(self, perform: Perform) -> list[Button]:
        party, last = self._party, self._party.past[-1] if self._party.past else None

        def undo() -> None:
            party.undo()
            perform(None)

        return [
            Button(
                "Undo",
                partial(Pop, undo) if last else None,
                f"{last.player}'s {last.what}" if last else "Nothing to undo",
                type=STRONG,
            ),
            Button(
                "Grant a reroll",
                partial(Pop, partial(self._pick_die, perform)),
                f"One die of {last.player}'s last throw",
                type=STRONG,
            )
            if last and last.faces
            else Button("Grant a reroll", None, "Only straight after a throw", type=STRONG),
            Button("Adjust a purse", partial(Pop, partial(self._pick_purse, perform)), type=STRONG),
            Button("Ledger", partial(Pop, lambda: Push(LedgerScreen(self.context, party))), type=STRONG),
            Button("Players and rules", partial(Pop, Pop), type=STRONG),
            Button("Back to play", Pop, primary=True, type=STRONG),
        ]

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
            Button(f"Die {i + 1}: the {face}", partial(Pop, partial(pick, i)), f"A d{sides}", i == 0)
            for i, (sides, face) in dice
        ]
        return Push(Menu("Reroll which die?", lambda: specs))

    def _pick_purse(self, perform: Perform) -> Transition | None:
        def ask(player: Player) -> Transition | None:
            def adjust(gold: int) -> None:
                self._party.adjust(player, gold)
                perform(None)

            return Push(AmountPad("New purse", adjust, 0, None, suggestion=player.gold))

        players = enumerate(self._party.now.seated)
        specs = [
            Button(
                p.name,
                partial(Pop, partial(ask, p)),
                amount(p.gold),
                i == 0,
                key=f"Player {p.name}",
                type=STRONG,
            )
            for i, p in players
        ]
        return Push(Menu("Whose purse?", lambda: specs))


def party_table(context: Context, party: Party) -> Table:
    return Table(PartyMode(context, party))
