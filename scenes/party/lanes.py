"""A party's felt: the house's lane between rounds and for a shared roll, and then one for each player."""

from dataclasses import replace
from functools import partial

from pygame import FRect

from play.party.booking import balance
from play.party.standing import Standing
from play.party.state import Party
from play.party.story.pledges import forfeited
from play.round import Round
from rules.catalogue import GAMES
from scenes.party.lane import PATIENCE, Lane, Showing
from scenes.party.lane_tray import LaneTray
from scenes.party.mode import PartyNarrator
from scenes.table.input.dice_drag import Throw
from scenes.table.mode import TableMode
from scenes.table.parts.seats import columns_for
from scenes.table.status import TableStatus
from sprites.theme import SEATS

LINGER = 1.2
"""The lanes stay for this many seconds once the last has been acted out, and then give way to the summary."""


class Lanes:
    def __init__(self, mode: TableMode, party: Party) -> None:
        self._mode, self._party, self._now = mode, party, party.now
        self.house = Lane(mode, Showing(party, None))
        self.of_players: dict[int, Lane] = {}
        self.in_round = False
        """This stays true until the last of a round has been shown."""
        self.linger = LINGER

    @property
    def dealt(self) -> bool:
        """Whether the players' lanes have the felt."""
        return bool(self.of_players) and not self.house.busy

    @property
    def acting(self) -> list[Lane]:
        return list(self.of_players.values()) if self.dealt else [self.house]

    @property
    def winding_up(self) -> bool:
        """The round is over, but is still on the felt."""
        return self.in_round and self._party.betting

    def place(self, rect: FRect) -> None:
        seated = self._party.now.seated
        for player, column in zip(seated, columns_for(rect, len(seated)), strict=False):
            if lane := self.of_players.get(player.id):
                lane.presenter.tray.rect = column

    def follow(self, upset: bool, throws: dict[Lane, Throw]) -> None:
        """Take in a change to the party. `upset` is true of an undo or a correction."""
        before, now = self._now, self._party.now
        self._now = now
        if now.game != before.game:
            self.house = Lane(self._mode, Showing(self._party, None))
        if (now.game, now.number) != (before.game, before.number) or (upset and not before.playing):
            self._put_away()
        if now.number > before.number or self.in_round:
            self._deal(throws)
        elif now.playing:
            self.catch_up()

    def catch_up(self) -> None:
        """Show the party as it stands."""
        if self._party.betting:
            self._put_away()
            return
        self._deal({})
        for lane in (self.house, *self.of_players.values()):
            lane.catch_up()

    def hurry(self) -> None:
        """Do not wait for the rivals, or linger."""
        self.linger = 0
        for lane in self.of_players.values():
            if lane.of_a_rival:
                lane.catch_up()

    def wait(self, seconds: float) -> None:
        """Age the queues. The house's roll is cut short for a player who has thrown already."""
        for lane in (self.house, *self.of_players.values()):
            lane.wait(seconds)
        trays = [lane.presenter.tray for lane in self.of_players.values()]
        for tray in trays:
            tray.rolling_beside = sum(
                len(other.pieces) for other in trays if other.rolling and other is not tray
            )
        if self.house.busy and any(lane.behind > PATIENCE / 2 for lane in self.of_players.values()):
            self.house.catch_up()
        if self.winding_up and not any(lane.busy for lane in self.acting):
            self.linger -= seconds * self._mode.context.pace
            if self.linger <= 0:
                self._put_away()

    def as_shown(self) -> Standing:
        """The standing as far as the felt has got, so that no figure gives a result away."""
        now, house = self._party.now, self.house.presenter.round
        if not self.in_round:
            return now
        players = list(now.players)
        for place, player in enumerate(players):
            if real := player.public_round:
                lane = self.of_players.get(player.id) if self.dealt else None
                shown = (lane and lane.presenter.round) or _opening(real, len(house.moves) if house else 0)
                gold = player.gold + balance(player, shown) - balance(player, real)
                unseen = forfeited(player, real) * now.coin.worth if not shown.over else 0
                won = player.won + (shown.net - real.net) * now.coin.worth - unseen
                players[place] = replace(
                    player,
                    gold=gold,
                    won=won,
                    forfeited=player.forfeited - unseen,
                    round=shown,
                    cup=(),
                    covered=False,
                    accused=None,
                )
        return replace(now, players=tuple(players))

    def _deal(self, throws: dict[Lane, Throw]) -> None:
        """Give each lane its player's round as everyone knows it."""
        self.in_round, shared = True, GAMES[self._party.game].one_house_roll
        rounds = {player.id: player.public_round for player in self._party.now.seated if player.public_round}
        if shared:
            house = next((_opening(round_, 1) for round_ in rounds.values()), None)
            self.house.follow(house)
            rounds = rounds if house and house.moves and not house.over else {}
        self.of_players = {
            id_: self.of_players.get(id_) or self._new_lane(id_, _opening(round_, 1) if shared else None)
            for id_, round_ in rounds.items()
        }
        for id_, lane in self.of_players.items():
            lane.follow(rounds[id_], throws.get(lane))

    def _new_lane(self, id_: int, opening: Round | None) -> Lane:
        party = self._party
        mode = replace(self._mode, status=partial(self._status_of, id_), narrator=PartyNarrator(party, id_))
        tray = LaneTray(mode.context.sounds, own_house_die=opening is None)
        return Lane(mode, Showing(party, id_, opening), tray, self.house.presenter.opponent)

    def _status_of(self, id_: int) -> TableStatus:
        player = self._party.now.player(id_)
        return replace(self._mode.status(), heading=player.name, colour=SEATS[player.colour])

    def _put_away(self) -> None:
        self.of_players, self.in_round, self.linger = {}, False, LINGER
        self.house.show(None)


def _opening(round_: Round, moves: int) -> Round:
    if len(round_.moves) <= moves:
        return round_
    return Round(round_.game, round_.bet, round_.terms, round_.moves[:moves])
