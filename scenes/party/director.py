"""Keeps the felt in step with a party, whether a command came from the window or from a phone."""

from dataclasses import replace
from typing import NamedTuple, Self

from play.party.command import Command
from play.party.moves import Decide, EnterHouseRoll, PlayOn, Show, Throw
from play.party.standing import Player, Standing
from play.real_dice import RealDice
from play.round import Round
from rules.machine import Choice, Faces
from scenes.party.game_master import GameMaster
from scenes.party.lane import Lane
from scenes.party.lanes import Lanes
from scenes.party.mode import PartyNarrator, party_status
from scenes.table.acting.presenter import RoundPresenter
from scenes.table.director import Director
from scenes.table.input import dice_drag
from scenes.table.layout import Layout
from scenes.table.mode import TableMode
from sprites.theme import SEATS
from ui.layout import inset
from ui.transition import Action


class PartyDirector(Director):
    """One lane is in focus: it has the stage, the felt's edges and the controls."""

    def __init__(self, gm: GameMaster, leave: Action) -> None:
        self._gm, self._party = gm, gm.party
        if any(player.awaits_house for player in gm.party.now.players):
            gm.attempt(PlayOn())
        self._seen = _Seen.of(gm)
        self._picked: int | None = None
        self._layout: Layout | None = None
        self.shows_summary = True
        """This is false while something else has the summary's place."""
        self._status, self._status_key = party_status(gm, gm.party.now, None), object()
        narrator = PartyNarrator(gm.party, None)
        mode = TableMode(gm.context, lambda: self._status, leave, narrator, takes_turns=True)
        self.lanes = Lanes(mode, gm.party)
        self._focus = self.lanes.house
        super().__init__(mode, self._focus.showing, self._focus.presenter)
        self._turn_to(self._focus)
        self.show_now()

    @property
    def on_felt(self) -> list[RoundPresenter]:
        return [lane.presenter for lane in self.lanes.acting]

    @property
    def lively(self) -> bool:
        return super().lively or self.lanes.winding_up or any(lane.due for lane in self.lanes.acting)

    @property
    def takes_tools(self) -> bool:
        """With phones, there may be no moment at which nobody's dice are moving."""
        return True

    @property
    def betting(self) -> bool:
        return self._party.betting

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
        if now.halted or not (self.lanes.in_round or self._party.can_bet):
            return None
        if self.lanes.in_round:
            return next((p for p in now.playing if p.id == self.focus and self.plays_here(p)), None)
        if self._picked is not None:
            return now.player(self._picked)
        unanswered = (player for player in now.unanswered if player.id not in self._gm.on_phones)
        return None if now.cashed_out else next(unanswered, None)

    @property
    def open_round(self) -> Round | None:
        asked = self.asked
        waits = (self.focus is None and not self._party.now.halted) or (asked and not asked.cup)
        return super().open_round if waits else None

    def real_dice(self) -> RealDice:
        """Whether the dice of the player in focus are real ones, and whether the house's are."""
        now = self._party.now
        own = any(player.id == self.focus and now.rolls_real_dice(player) for player in now.players)
        return RealDice(own, now.real_dice.house)

    def any_real_dice(self) -> bool:
        now = self._party.now
        return now.real_dice.house or any(map(now.rolls_real_dice, now.members))

    def plays_here(self, player: Player) -> bool:
        """The house's real die is entered in the window for anyone."""
        return player.id == self._picked or player.id not in self._gm.on_phones or player.awaits_house

    def pick(self, id_: int | None) -> None:
        """Have the window act for this player, out of order or in the place of their phone."""
        finished = id_ is not None and self.lanes.in_round and not self._party.now.player(id_).playing
        self._picked = None if finished else id_
        if id_ is not None:
            self.typed.drop()
        self._refocus()
        self._reopen()

    def place(self, layout: Layout) -> None:
        self._layout = layout
        super().place(layout)
        self.lanes.place(inset(layout.tray, 3, 2))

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
        super().skip()
        if self.lanes.winding_up:
            self.lanes.hurry()

    def show_now(self) -> None:
        self._save(None)
        self.sync()
        self.lanes.catch_up()
        self._refocus()
        self._reopen()

    def sync(self, throw: dice_drag.Throw | None = None) -> None:
        before, self._seen = self._seen, _Seen.of(self._gm)
        if before != self._seen:
            if upset := before.revision != self._seen.revision:
                self.typed.drop()
            if not self._pick_holds(before.now):
                self._picked = None
            self.lanes.follow(upset, {self._focus: throw} if throw else {})
            self._refocus()
            if upset or self._focus.busy or self._changes_what_is_asked(before.now):
                self._reopen()
        self._refresh_status()

    def update(self, seconds: float) -> None:
        self.drag.update(seconds)
        self.lanes.wait(seconds)
        self._act(seconds)
        if not self.idle and self._settled:
            self._become_idle()

    @property
    def _settled(self) -> bool:
        return not (self._focus.busy or self.lanes.winding_up)

    def _pick_holds(self, before: Standing) -> bool:
        """A pick lasts until that player has answered, or their round is over."""
        now = self._party.now
        was, player = (next((p for p in each.seated if p.id == self._picked), None) for each in (before, now))
        if was is None or player is None or before.number != now.number:
            return False
        return player.playing if before.playing else player.wager == was.wager and not now.playing

    def _changes_what_is_asked(self, before: Standing) -> bool:
        """A bet that is half chosen in the window stays as it is while phones answer."""
        asked = self.asked
        if asked is None or before.halted or before.in_force != self._party.now.in_force:
            return True
        return asked not in before.players or asked.name != self._status.heading

    def _act(self, seconds: float) -> None:
        self._refocus()
        for lane in self.lanes.acting:
            if (step := lane.act(seconds)) and lane is self._focus:
                self._save(step)
        self._refocus()
        self._refresh_status()

    def _refocus(self) -> None:
        if (lane := self._wanted_focus()) is not self._focus:
            self._turn_to(lane)
            self._reopen()

    def _wanted_focus(self) -> Lane:
        """Whoever the window plays for has it, for as long as they play. Otherwise it follows the phones."""
        focus, lanes, phones = self._focus, self.lanes.of_players, self._gm.on_phones
        if not self.lanes.dealt:
            return self.lanes.house
        if accused := [lanes[p.id] for p in self._party.now.accused if p.id in lanes]:
            return accused[0]
        if self._picked in lanes:
            return lanes[self._picked]
        here = [p.id for p in self._party.now.playing if p.id in lanes and self.plays_here(p)]
        holder = self.focus if focus in lanes.values() else None
        if holder is not None and focus.busy and (holder not in phones or not here):
            return focus
        if here:
            kept_waiting = [id_ for id_ in here if id_ in phones]  # these lack only the house's real die
            return lanes[next(iter(kept_waiting), holder if holder in here else here[0])]
        due = (lane for lane in lanes.values() if lane.due)
        return next(due, next(iter(lanes.values())) if holder is None else focus)

    def _turn_to(self, lane: Lane) -> None:
        """A lane's stage is brought up to date as it comes into view."""
        self.drag.release(None)
        if self._layout:  # a lane may begin to act before it is first drawn
            self.place(self._layout)
        self.presenter.staged = self.focus is None
        self._focus, self.presenter, self.sitting = lane, lane.presenter, lane.showing
        self.drag = dice_drag.DiceDrag(lane.presenter.tray, self.context.sounds)
        if not lane.presenter.staged:
            lane.presenter.staged = True
            lane.presenter.catch_up()

    def _reopen(self) -> None:
        """Have the controllers start afresh with whoever is now asked."""
        self._save(None)
        self._refresh_status()
        if self._settled:
            self._become_idle()

    def _refresh_status(self) -> None:
        gm, now, lanes = self._gm, self._party.now, self.lanes
        lit = self.asked if self.focus is None else now.player(self.focus)
        shown = [(lane, lane.presenter.round) for lane in lanes.acting]
        key = (self._seen, shown, lanes.in_round, lit, gm.connected, self.shows_summary)
        if key != self._status_key:
            status = party_status(gm, lanes.as_shown(), lit, lanes.in_round)
            self._status = status if self.shows_summary else replace(status, summary=())
            self._status_key = key
        self.presenter.status = self._status
        self.presenter.opponent.recast(self._status.opponent, self._status.opponent_name)
        for id_, lane in lanes.of_players.items():
            player = now.player(id_)
            lane.presenter.colour = SEATS[player.colour]
            lane.presenter.tray.real = bool(player.cup) or (
                now.rolls_real_dice(player) and self.plays_here(player)
            )


class _Seen(NamedTuple):
    now: Standing
    revision: int
    on_phones: frozenset[int]

    @classmethod
    def of(cls, gm: GameMaster) -> Self:
        return cls(gm.party.now, gm.party.revision, gm.on_phones)
