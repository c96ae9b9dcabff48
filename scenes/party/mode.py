"""What a party has the table show."""

from play.party import corrections
from play.party.coins import rounded
from play.party.ledger import Action
from play.party.standing import Player
from play.real_dice import RealDice
from play.round import Round, Step
from scenes.party.game_master import GameMaster
from scenes.party.options import ask_bank
from scenes.party.powers import Powers, undo
from scenes.party.standings import Standings
from scenes.table.mode import Perform, TableMode
from scenes.table.status import Played, Seat, Stat, TableStatus
from sprites.theme import SEATS
from ui.scene import Push, Replace
from ui.transition import Transition
from ui.widgets import Button, glyph_button
from words.common.numbers import amount, signed
from words.party import standings as standings_words
from words.party import table as words
from words.table.prompts import verdict


class PartyMode(TableMode):
    teaches = False
    takes_turns = True

    def __init__(self, gm: GameMaster) -> None:
        super().__init__(gm.context, gm.party)
        self._gm, self._party = gm, gm.party
        self.picked: int | None = None
        """The player whose bet the game master has turned to, out of order."""
        self._rows_seen = self._party.rows
        self._verdict = ""
        self._cheat: Player | None = None

    @property
    def real_dice(self) -> RealDice:
        return self._party.now.real_dice

    @property
    def asked(self) -> Player | None:
        """Whose move or bet it is."""
        now = self._party.now
        picked = (player for player in now.seated if player.id == self.picked and not now.playing)
        return next(picked, self._party.turn)

    def status(self) -> TableStatus:
        now, asked = self._party.now, self.asked
        house = rounded(now.house, now.coin)
        sums = [Stat(f"purse_{p.id}", p.name, p.gold, SEATS[p.colour], p is asked) for p in now.seated]
        if now.bank is None:
            sums.append(Stat("house", words.HOUSE, signed(house)))
        else:
            sums.append(Stat("bank", words.BANK, amount(rounded(now.bank, now.coin))))
        house_die = corrections.house_die(self._party)
        return TableStatus(
            sums=tuple(sums),
            purse=asked.gold + (asked.wager or 0) if asked else 0,
            hoard=max(0, house),
            last_bet=asked.wager or asked.last_bet if asked else 1,
            heading=asked.name if asked else "",
            colour=SEATS[asked.colour] if asked else None,
            seats=tuple(
                Seat(p.id, p.name, SEATS[p.colour], p.stake, words.at_seat(p, now)) for p in now.seated
            ),
            summary=()
            if now.playing
            else tuple(_played(p, p.round, not house_die) for p in now.seated if p.round),
            summary_title=words.summary_title(now, house_die and house_die.face),
        )

    def invitation(self, round_: Round) -> str:
        party = self._party
        if asked := self.asked:
            return words.invitation(asked.name, party.limits_for(asked), party.now.coin)
        return (
            words.BETS_ARE_IN if any(player.wager for player in party.now.players) else words.NOBODY_HAS_BET
        )

    def tools(self, perform: Perform) -> list[Button]:
        return [
            glyph_button("undo_last", "undo", (lambda: undo(self._gm)) if self._party.past else None),
            glyph_button("game_master", "crown", lambda: Push(Powers(self._gm)), shortcut="g"),
        ]

    def closed(self) -> tuple[str, list[Button]]:
        onward = Button("results", standings_words.STANDINGS, self.leave, primary=True, weighty=True)
        if self._party.now.bank_broken:
            return words.BANK_BROKEN, [Button("refill", words.REFILL, lambda: ask_bank(self._gm)), onward]
        return words.NOBODY_CAN_BET, [onward]

    def verdict(self, round_: Round) -> str:
        return self._verdict or verdict(round_.net)

    def watching(self, caught_to: int, roll: int | None) -> str:
        cheat = self._cheat
        return words.checking(cheat.name, cheat.check, caught_to, roll) if cheat else ""

    def leave(self) -> Transition | None:
        return Replace(Standings(self._gm))

    def unprompted(self) -> Step | None:
        return super().unprompted()

    def keep(self, step: Step | None) -> None:
        party = self._party
        new = party.ledger[max(0, self._rows_seen - party.sealed) :]
        self._rows_seen = party.rows
        self._cheat = next(
            (
                party.now.player(row.player)
                for row in new
                if row.action is Action.SLEIGHT and row.player is not None
            ),
            None,
        )
        settled = [row.name for row in new if row.action is Action.SETTLE]
        if len(settled) > 1:
            self._verdict = words.ALL_LOST
        else:
            self._verdict = verdict(step.round.net, settled[0]) if step and settled else ""
        super().keep(step)


def _played(player: Player, round_: Round, with_house: bool) -> Played:
    told = (words.staked(round_), words.rolled(round_, with_house), words.outcome(round_))
    return Played(player.name, SEATS[player.colour], *told, round_.net)
