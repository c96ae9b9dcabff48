"""What a party has the table show and say."""

from play.party import corrections
from play.party.coins import rounded
from play.party.ledger import Action
from play.party.standing import Player, Standing
from play.party.state import Party
from play.round import Round, Step
from rules.catalogue import GAMES
from rules.machine import Choose, Roll
from scenes.table.narrator import Narrator
from scenes.table.status import Played, Seat, Stat, TableStatus
from sprites.theme import SEATS
from words.common.numbers import amount, signed
from words.party import table as words
from words.table.prompts import verdict


class Turns:
    """Knows which player the table is asking. The game master may pick one to bet out of order."""

    def __init__(self, party: Party) -> None:
        self._party = party
        self._picked: int | None = None
        self._picked_in: Standing | None = None

    @property
    def picked(self) -> int | None:
        """The id of the picked player. A pick lasts only until the party next changes."""
        return self._picked if self._picked_in is self._party.now else None

    @property
    def asked(self) -> Player | None:
        return self._party.turn if self.picked is None else self._party.now.player(self.picked)

    def pick(self, id_: int | None) -> None:
        self._picked, self._picked_in = id_, self._party.now


def party_status(party: Party, turns: Turns) -> TableStatus:
    now, asked = party.now, turns.asked
    house = rounded(now.house, now.coin)
    sums = [Stat(f"purse_{p.id}", p.name, p.gold, SEATS[p.colour], p is asked) for p in now.seated]
    if now.bank is None:
        sums.append(Stat("house", words.HOUSE, signed(house)))
    else:
        sums.append(Stat("bank", words.BANK, amount(rounded(now.bank, now.coin))))
    house_die = corrections.house_die(party)
    return TableStatus(
        sums=tuple(sums),
        purse=asked.gold + (asked.wager or 0) if asked else 0,
        hoard=max(0, house),
        last_bet=asked.wager or asked.last_bet if asked else 1,
        heading=asked.name if asked else "",
        colour=SEATS[asked.colour] if asked else None,
        seats=tuple(Seat(p.id, p.name, SEATS[p.colour], p.stake, words.at_seat(p, now)) for p in now.seated),
        summary=()
        if now.playing
        else tuple(_played(p, p.round, not house_die) for p in now.seated if p.round),
        summary_title=words.summary_title(now, house_die and house_die.face),
    )


def _played(player: Player, round_: Round, with_house: bool) -> Played:
    told = (words.staked(round_), words.rolled(round_, with_house), words.outcome(round_))
    return Played(player.name, SEATS[player.colour], *told, round_.net)


class PartyNarrator(Narrator):
    """Names the player in each instruction, check and verdict."""

    def __init__(self, party: Party) -> None:
        self._party, self._rows_seen = party, party.rows
        self._verdict = ""
        self._cheat: Player | None = None

    def read_ledger(self, step: Step | None) -> None:
        """Learn from the newest rows whose step this was, since the turn may already have passed on."""
        party = self._party
        new = party.ledger[max(0, self._rows_seen - party.sealed) :]
        self._rows_seen = party.rows
        cheats = [row.player for row in new if row.action is Action.SLEIGHT and row.player is not None]
        self._cheat = party.now.player(cheats[0]) if cheats else None
        settled = [row.name for row in new if row.action is Action.SETTLE]
        if len(settled) > 1:
            self._verdict = words.ALL_LOST
        else:
            self._verdict = verdict(step.round.net, settled[0]) if step and settled else ""

    def instruction(self, text: str, round_: Round, player: str) -> str:
        prompt = round_.prompt
        for_everyone = isinstance(prompt, Roll) and prompt.by_house and GAMES[self._party.game].one_house_roll
        if for_everyone or not player:
            return text
        hand = prompt.hand if isinstance(prompt, Choose) and round_.state.bets > 1 else None
        return words.addressed(player, hand, text)

    def watching(self, caught_to: int, roll: int | None) -> str:
        cheat = self._cheat
        return words.checking(cheat.name, cheat.check, caught_to, roll) if cheat else ""

    def verdict(self, round_: Round) -> str:
        return self._verdict or super().verdict(round_)
