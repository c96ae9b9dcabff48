"""Notices when the next real dice are not those of the next seat, as after a Mimic or a trapdoor."""

from typing import NamedTuple

from rules.catalogue import GAMES
from scenes.party.director import PartyDirector
from scenes.party.game_master import GameMaster
from scenes.table.input.controller import Controller


class Turn(NamedTuple):
    player: int | None
    """None for a roll of the house that is everyone's."""
    by_house: bool


class ThrowOrder(Controller):
    """It must come before `RollEntry`, which books whatever has been typed."""

    def __init__(self, director: PartyDirector, gm: GameMaster) -> None:
        super().__init__(director)
        self._director, self._gm = director, gm
        self._round, self._moves = 0, 0
        self._last: Turn | None = None

    def update(self, seconds: float) -> None:
        director, now = self._director, self._gm.party.now
        roll, round_ = director.open_roll, director.open_round
        if not (roll and round_ and director.real_dice().asks(roll)):
            return
        turn, order = Turn(director.focus, roll.by_house), self._usual_order()
        last = self._last if now.number == self._round else None
        if (turn, len(round_.moves)) == (last, self._moves):
            return
        expected = order[order.index(last) + 1 :] if last in order else order
        if turn not in expected[:1]:
            director.typed.reorder()
        self._round, self._last, self._moves = now.number, turn, len(round_.moves)

    def _usual_order(self) -> list[Turn]:
        """Each seat in turn has one throw, after the house's. Phones are not kept waiting for theirs."""
        now, phones = self._gm.party.now, self._gm.on_phones
        shared, order = GAMES[now.game].one_house_roll, list[Turn]()
        if now.real_dice.house and shared:
            order.append(Turn(None, by_house=True))
        for player in sorted((p for p in now.members if p.round), key=lambda p: p.id not in phones):
            if now.real_dice.house and not shared:
                order.append(Turn(player.id, by_house=True))
            if now.rolls_real_dice(player) and player.id not in phones:
                order.append(Turn(player.id, by_house=False))
        return order
