"""Draws the players' lanes, and says whose phone the table is waiting for."""

from typing import NamedTuple

from pygame import FRect

from play.party.moves import Show
from play.party.standing import Player
from rules.catalogue import GAMES
from scenes.common.people import Mood, draw_portrait
from scenes.party.director import PartyDirector
from scenes.party.game_master import GameMaster
from scenes.party.lane_tray import LaneTray
from scenes.table.acting.presenter import Hand, RoundPresenter
from scenes.table.acting.tray import TAG_HEIGHT
from scenes.table.input.controller import Controller
from scenes.table.input.request import UNHANDLED, InputRequest
from scenes.table.layout import Layout
from scenes.table.parts.markings import draw_tag
from sprites.canvas import TOP, Point
from sprites.panels import Panel
from sprites.theme import NIGHT, SMALL, STRONG, Colour
from ui.call import Call
from ui.controls import Ui
from ui.intents import Intent, Press
from ui.layout import around
from ui.patches import PatchedPicture
from ui.transition import Transition
from ui.widgets import Button
from words.games.outcomes import NAMES
from words.party import table as words

ROOM_FOR_A_CAPTION = 76


class LaneCloth(NamedTuple):
    colour: Colour
    lit: bool
    radius: float
    across: int
    tags: tuple[tuple[Point, Hand], ...]
    """Each hand, with the centre of its dice."""
    caption: str
    centre: Point
    cup: bool
    portrait: str
    """A rival's face is shown where the lane has no die of the house's."""

    def draw(self, ui: Ui, rect: FRect) -> None:
        canvas, radius, width = ui.canvas, self.radius, rect.width / self.across - 4
        canvas.panel(rect, Panel(NIGHT, None, 10, opacity=95 if self.lit else 45))
        canvas.panel(rect, Panel(None, self.colour, 10, 2 if self.lit else 1), 1 if self.lit else 0.45)
        if self.portrait and (side := min(rect.width - 8, self.centre[1] - 1.3 * radius - rect.y - 6)) > 16:
            draw_portrait(
                canvas, around((rect.centerx, rect.y + 3 + side / 2), side, side), self.portrait, Mood.IDLE
            )
        for (x, y), hand in self.tags:
            draw_tag(canvas, FRect(x - width / 2, y + 1.25 * radius, width, TAG_HEIGHT), hand)
        if self.cup:
            canvas.picture("dice-cup", around(self.centre, 3.6 * radius, 3.6 * radius))
        top = self.centre[1] + (
            1.9 * radius if self.cup else 1.25 * radius + TAG_HEIGHT * bool(self.tags) + 1
        )
        room = FRect(rect.x + 2, top, rect.width - 4, min(18, rect.bottom - top))
        if self.caption and room.width >= ROOM_FOR_A_CAPTION and room.height >= 15:
            canvas.text(self.caption, room, SMALL, valign=TOP, outlined=True)


class LaneControls(Controller):
    def __init__(self, director: PartyDirector, gm: GameMaster) -> None:
        super().__init__(director)
        self._director, self._gm, self._party = director, gm, gm.party

    def request(self) -> InputRequest | None:
        director, asked = self._director, self._director.asked
        if asked and asked.cup and director.idle:
            show = Button(
                "show", words.SHOW_DICE, Call(director.move, Show(asked.id)), primary=True, weighty=True
            )
            return InputRequest(words.UNDER_THE_CUP, (show,))
        if asked or not director.lanes.dealt or self._party.now.halted:
            return None
        # Dice that still roll count as waited for, or the prompt would tell that they had ended a round.
        rolling = {
            id_ for id_, lane in director.lanes.of_players.items() if lane.presenter.throwing or lane.due
        }
        awaited = [player for player in self._party.now.members if player.playing or player.id in rolling]
        own_dice = not director.idle and director.focus not in self._gm.on_phones
        return waiting_for(director, awaited, betting=False) if awaited and not own_dice else None

    def handle(self, intent: Intent) -> Transition | None:
        """A press on the dice of a player with no phone gives them the turn, and goes on to pick them up."""
        if isinstance(intent, Press) and self._director.lanes.dealt:
            for player in self._party.now.playing:
                lane = self._director.lanes.of_players.get(player.id)
                tray = lane.presenter.tray if lane and not lane.busy else None
                waits = player != self._director.asked and self._director.plays_here(player)
                if waits and tray and tray.under(intent.at, tray.in_hand):
                    self._director.pick(player.id)
        return UNHANDLED

    def draw(self, ui: Ui, picture: PatchedPicture, layout: Layout) -> None:
        for id_, lane in self._director.lanes.of_players.items() if self._director.lanes.dealt else ():
            presenter, tray = lane.presenter, lane.presenter.tray
            assert isinstance(tray, LaneTray) and presenter.colour
            rival = self._party.now.player(id_).rival
            cup = bool(self._party.now.player(id_).cup) and not lane.busy
            hands = {} if tray.scattered or cup or not tray.arrangement.tag_height else presenter.hands
            cloth = LaneCloth(
                presenter.colour,
                lit=presenter is self._director.presenter,
                radius=tray.radius,
                across=tray.arrangement.across,
                tags=tuple((tray.hand_centre(index), hand) for index, hand in hands.items()),
                caption=words.UNDER_THE_CUP if cup else _caption(presenter, hands),
                centre=tray.hand_centre(0) if tray.hands == 1 else tray.rect.center,
                cup=cup,
                portrait=rival.portrait
                if rival and tray.hands == 1 and GAMES[self._party.game].one_house_roll
                else "",
            )
            picture.add(ui, cloth, tray.rect, tray.rect.inflate(4, 4))


def _caption(presenter: RoundPresenter, hands: dict[int, Hand]) -> str:
    """Name what a single hand has come to, or what ended the round without one."""
    if presenter.tray.hands > 1:
        return ""
    if hands:
        return NAMES[hands[0].outcome.kind]
    return words.outcome(presenter.round) if presenter.round and presenter.round.over else ""


def waiting_for(director: PartyDirector, players: list[Player], betting: bool) -> InputRequest:
    """No button is the primary one, so that no spare press makes a move for a player who has a phone."""
    id_, name = players[0].id, players[0].name
    act = Button(
        "act_for", words.act_for(name, betting), Call(director.pick, id_), words.ON_A_PHONE, type=STRONG
    )
    return InputRequest(words.waiting_for([player.name for player in players]), (act,), addressed=False)
