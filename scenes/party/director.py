"""Keeps the felt in step with a party, whether a command came from the window or from a phone."""

from dataclasses import replace
from functools import partial

from play.party.command import Command
from play.party.moves import Decide, EnterHouseRoll, PlayOn, Show, Throw
from play.party.standing import Player, Standing
from play.round import Round
from rules.catalogue import GAMES
from rules.machine import Choice, Faces
from scenes.party.game_master import GameMaster
from scenes.party.lane import PATIENCE, Lane, Showing
from scenes.party.lane_tray import LaneTray
from scenes.party.mode import PartyNarrator, party_status, with_rounds_as_shown
from scenes.table.acting.presenter import RoundPresenter
from scenes.table.director import Director
from scenes.table.input import dice_drag
from scenes.table.layout import Layout
from scenes.table.mode import TableMode
from scenes.table.parts.seats import columns_for
from scenes.table.status import TableStatus
from sprites.theme import SEATS
from ui.layout import inset
from ui.transition import Action

LINGER = 1.2
"""The lanes stay for this many seconds once the last has been acted out, and then give way to the summary."""


class PartyDirector(Director):
    """The house's lane has the whole felt between rounds and for a roll that everyone shares.

    Then each player has a lane. One of them is in focus: it has the stage, the edges and the controls.
    """

    def __init__(self, gm: GameMaster, leave: Action) -> None:
        self._gm, self._party = gm, gm.party
        if any(player.awaits_house for player in gm.party.now.players):
            gm.attempt(PlayOn())
        self._now, self._revision = gm.party.now, gm.party.revision
        self.lanes: dict[int, Lane] = {}
        self._picked: int | None = None
        self._in_round = False
        self._linger = LINGER
        self._layout: Layout | None = None
        self._status_for: object = None
        self._status = party_status(gm, self._now, None)
        showing, narrator = Showing(gm.party, None), PartyNarrator(gm.party, None)
        super().__init__(
            TableMode(gm.context, showing, lambda: self._status, leave, narrator, takes_turns=True)
        )
        self._house = self._focus = Lane(self.mode, showing)
        self._turn_to(self._house)
        self.show_now()

    @property
    def on_felt(self) -> list[RoundPresenter]:
        return [lane.presenter for lane in self._acting]

    @property
    def lively(self) -> bool:
        return super().lively or any(lane.busy for lane in self._acting if not lane.presenter.throwing)

    @property
    def takes_tools(self) -> bool:
        """With phones, there may be no moment at which nobody's dice are moving."""
        return True

    @property
    def betting(self) -> bool:
        return self._party.betting

    @property
    def in_lanes(self) -> bool:
        return bool(self.lanes) and not self._house.busy

    @property
    def focus(self) -> int | None:
        """The id of the player whose lane is in focus."""
        return self._focus.showing.player

    @property
    def picked(self) -> bool:
        return self._picked is not None

    @property
    def asked(self) -> Player | None:
        """The player that the window is acting for: one who is picked, or else one who has no phone."""
        now = self._party.now
        if not self._in_round:
            unanswered = (player for player in now.unanswered if player.id not in self._gm.on_phones)
            return next(unanswered, None) if self._picked is None else now.player(self._picked)
        return next((p for p in now.playing if p.id == self.focus and self.plays_here(p)), None)

    @property
    def open_round(self) -> Round | None:
        asked = self.asked
        return super().open_round if self._focus is self._house or (asked and not asked.cup) else None

    def pick(self, id_: int | None) -> None:
        """Have the window act for this player, out of order or in the place of their phone."""
        gone = id_ is not None and self._in_round and not self._party.now.player(id_).playing
        self._picked = None if gone else id_
        if id_ is not None:
            self.typed.drop()
        self._refocus()
        self._reopen()

    def place(self, layout: Layout) -> None:
        self._layout = layout
        super().place(layout)
        seated = self._party.now.seated
        for player, column in zip(seated, columns_for(inset(layout.tray, 3, 2), len(seated)), strict=False):
            if lane := self.lanes.get(player.id):
                lane.presenter.tray.rect = column

    def throw(self, faces: Faces = (), throw: dice_drag.Throw | None = None) -> None:
        """The window throws for all to see, or for a phone's seat lifts the cup at once."""
        if self.open_roll and self.open_roll.by_house:
            self.move(EnterHouseRoll((self.asked or self._party.now.playing[0]).id, faces[0]))
        elif asked := self.asked:
            self._gm.attempt(Throw(asked.id, faces, openly=asked.id not in self._gm.on_phones))
            self.move(Show(asked.id) if self._party.now.player(asked.id).cup else None, throw)

    def choose(self, choice: Choice) -> None:
        if asked := self.asked:
            self.move(Decide(asked.id, choice))

    def move(self, command: Command | None, throw: dice_drag.Throw | None = None) -> None:
        """Give a command for the lane in focus, and begin to act out whatever it has come to."""
        if command:
            self._gm.attempt(command)
        self._save(None)
        self.sync(throw)
        self._act(0)

    def skip(self) -> None:
        self._focus.presenter.skip()
        self._linger = 0 if self._party.betting else LINGER

    def show_now(self) -> None:
        self._save(None)
        self.sync()
        if self._party.betting:
            self._put_away()
        else:
            self._in_round = True
            self._follow()
            for lane in (self._house, *self.lanes.values()):
                lane.catch_up()
        self._refocus()
        self._reopen()

    def sync(self, throw: dice_drag.Throw | None = None) -> None:
        before, now = self._now, self._party.now
        if now is not before:
            self._now, upset, self._revision = (
                now,
                self._revision != self._party.revision,
                self._party.revision,
            )
            if upset:
                self.typed.drop()
            if now.game != before.game:
                self._house = Lane(self.mode, Showing(self._party, None))
            if (now.game, now.number) != (before.game, before.number) or (upset and not before.playing):
                self._put_away()
            if not self._pick_holds(before, now):
                self._picked = None
            reopened = bool(now.playing) and not self._in_round and now.number <= before.number
            self._in_round |= now.number > before.number or reopened
            self._follow(throw)
            for lane in (self._house, *self.lanes.values()) if reopened else ():
                lane.catch_up()
            self._refocus()
            if self._focus.busy:
                self.idle = False
            elif upset or self._concerns_window(before, now):
                self._reopen()
        self._refresh_status()

    def update(self, seconds: float) -> None:
        self.drag.update(seconds)
        for lane in self.lanes.values():
            lane.wait(seconds)
        self._house.wait(seconds)
        if self._house.busy and any(lane.behind > PATIENCE / 2 for lane in self.lanes.values()):
            self._house.catch_up()
        self._act(seconds)
        finished = self._in_round and self._party.betting and not any(lane.busy for lane in self._acting)
        self._linger -= seconds * self.context.pace * finished
        if finished and self._linger <= 0:
            self._put_away()
            self._reopen()
        elif not (self.idle or self._focus.busy or (self._in_round and self._party.betting)):
            self._become_idle()

    @property
    def _acting(self) -> list[Lane]:
        return list(self.lanes.values()) if self.in_lanes else [self._house]

    def plays_here(self, player: Player) -> bool:
        """The house's real die is entered in the window for anyone."""
        return player.id == self._picked or player.id not in self._gm.on_phones or player.awaits_house

    def _pick_holds(self, before: Standing, now: Standing) -> bool:
        """A pick lasts until that player has answered, or their round is over."""
        was, player = (next((p for p in each.seated if p.id == self._picked), None) for each in (before, now))
        if was is None or player is None:
            return False
        return player.playing if before.playing else player.wager == was.wager and not now.playing

    def _concerns_window(self, before: Standing, now: Standing) -> bool:
        """A bet that is half chosen in the window stays as it is while phones answer."""
        asked = self.asked
        return (
            asked is None
            or asked not in before.players
            or before.in_force != now.in_force
            or (asked.name != self._status.heading)
        )

    def _act(self, seconds: float) -> None:
        self._refocus()
        for lane in self._acting:
            if (step := lane.act(seconds)) and lane is self._focus:
                self.idle = False
                for listener in self.on_step:
                    listener(step)
        self._refocus()
        self._refresh_status()

    def _follow(self, throw: dice_drag.Throw | None = None) -> None:
        """Give each lane its player's round as everyone knows it."""
        now, shared = self._party.now, GAMES[self._party.game].one_house_roll
        rounds = {p.id: p.public_round for p in now.seated if p.public_round and self._in_round}
        if shared:
            house = next((_opening(round_, 1) for round_ in rounds.values()), None)
            self._house.follow(house)
            rounds = rounds if house and house.moves and not house.over else {}
        self.lanes = {
            id_: self.lanes.get(id_) or self._new_lane(id_, _opening(round_, 1) if shared else None)
            for id_, round_ in rounds.items()
        }
        for id_, lane in self.lanes.items():
            lane.follow(rounds[id_], throw if lane is self._focus else None)
        if self._layout:
            self.place(self._layout)

    def _new_lane(self, id_: int, opening: Round | None) -> Lane:
        party = self._party
        mode = replace(self.mode, status=partial(self._status_of, id_), narrator=PartyNarrator(party, id_))
        tray = LaneTray(self.context.sounds, own_house_die=not GAMES[party.game].one_house_roll)
        return Lane(mode, Showing(party, id_, opening), tray, self._house.presenter.opponent)

    def _put_away(self) -> None:
        self.lanes, self._in_round, self._picked, self._linger = {}, False, None, LINGER
        self._house.show(None)
        self._turn_to(self._house)

    def _refocus(self) -> None:
        if (lane := self._wanted_focus()) is not self._focus:
            self._turn_to(lane)
            self._reopen()

    def _wanted_focus(self) -> Lane:
        """Whoever the window plays for has it, for as long as they play. Otherwise it follows the phones."""
        if not self.in_lanes:
            return self._house
        focus, lanes, phones = self._focus, self.lanes, self._gm.on_phones
        here = [p.id for p in self._party.now.playing if p.id in lanes and self.plays_here(p)]
        holder = focus.showing.player if focus in lanes.values() else None
        if self._picked in lanes:
            return lanes[self._picked]
        if holder is not None and focus.busy and (holder not in phones or not here):
            return focus
        if here:
            waiting_on_the_house = [id_ for id_ in here if id_ in phones]
            return lanes[(waiting_on_the_house or [holder if holder in here else here[0]])[0]]
        due = (lane for lane in lanes.values() if lane.due)
        return next(due, next(iter(lanes.values())) if holder is None else focus)

    def _turn_to(self, lane: Lane) -> None:
        """A lane's stage is brought up to date as it comes into view."""
        self.drag.release(None)
        self._focus.presenter.staged = self._focus is self._house
        self._focus, self.presenter, self.sitting = lane, lane.presenter, lane.showing
        self.drag = dice_drag.DiceDrag(lane.presenter.tray, self.context.sounds)
        if self._layout:
            self.place(self._layout)
        if not lane.presenter.staged:
            lane.presenter.staged = True
            lane.presenter.catch_up()

    def _reopen(self) -> None:
        """Have the controllers start afresh with whoever is now asked."""
        for listener in self.on_step:
            listener(None)
        self._refresh_status()
        self.idle = False
        if not self._focus.busy and not (self._in_round and self._party.betting):
            self._become_idle()

    def _refresh_status(self) -> None:
        """The figures run behind the party as the lanes do, so that none gives a result away."""
        gm, now = self._gm, self._party.now
        shown = {id_: lane.presenter.round for id_, lane in self.lanes.items() if self.in_lanes}
        house = self._house.presenter.round
        lit = (
            self.asked
            if self._focus is self._house
            else next((player for player in now.players if player.id == self.focus), None)
        )
        key = (now, shown, house, self._in_round, lit, gm.on_phones, gm.connected)
        if key != self._status_for:
            lagging = (
                with_rounds_as_shown(now, shown, len(house.moves) if house else 0) if self._in_round else now
            )
            self._status_for, self._status = key, party_status(gm, lagging, lit, self._in_round)
        self.presenter.status = self._status
        for id_, lane in self.lanes.items():
            player = now.player(id_)
            lane.presenter.colour = SEATS[player.colour]
            lane.presenter.tray.real = bool(player.cup) or (now.real_dice.players and self.plays_here(player))

    def _status_of(self, id_: int) -> TableStatus:
        player = self._party.now.player(id_)
        return replace(self._status, heading=player.name, colour=SEATS[player.colour])


def _opening(round_: Round, moves: int) -> Round:
    return Round(round_.game, round_.bet, round_.terms, round_.moves[:moves])
