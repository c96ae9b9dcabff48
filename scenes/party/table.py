"""A party at a table."""

from scenes.overlays.backups import after_an_evening
from scenes.party import powers, purses
from scenes.party.betting import PartyBetting
from scenes.party.card import PlayerCard
from scenes.party.chat import resume_chat
from scenes.party.corrections import correct
from scenes.party.director import PartyDirector
from scenes.party.game_master import GameMaster
from scenes.party.hosting import resume_invitation
from scenes.party.invite import invite
from scenes.party.lane_controls import LaneControls
from scenes.party.sleights import PartySleights
from scenes.party.standings import Standings
from scenes.party.story.controls import StoryControls
from scenes.party.story.hub import SceneScreen
from scenes.party.story.rivals import RivalSheet
from scenes.party.throw_order import ThrowOrder
from scenes.table.input.choosing import Choosing
from scenes.table.input.controller import Controller
from scenes.table.input.request import UNHANDLED
from scenes.table.input.roll_entry import RollEntry
from scenes.table.input.sleights import Sleights
from scenes.table.input.throwing import Throwing
from scenes.table.layout import Layout
from scenes.table.parts.header import figure_boxes
from scenes.table.parts.seats import Seats
from scenes.table.scene import Table
from ui import widgets
from ui.call import Call
from ui.controls import Control, Ui
from ui.intents import Intent, Key
from ui.patches import PatchedPicture
from ui.scene import Pop, Push
from ui.transition import Transition
from ui.widgets import Button, glyph_button


def party_table(gm: GameMaster) -> Table:
    resume_invitation(gm)
    resume_chat(gm)
    director = PartyDirector(gm, leave=lambda: Pop(Call(_sum_up, gm)))
    sleights = PartySleights(director, gm.party)
    controllers = [
        LaneControls(director, gm),
        GameMasterControls(director, gm),
        StoryControls(director, gm),
        PartyBetting(director, gm),
        ThrowOrder(director, gm),
        RollEntry(director, director.real_dice, director.any_real_dice),
        Sleights(director, sleights.instruction, sleights.make_move),
        Choosing(director),
        Throwing(director, director.real_dice),
    ]
    return Table(director, controllers)


def _sum_up(gm: GameMaster) -> Transition:
    """The standings, and beneath them any reminder that cashing out has not already given."""
    remind = gm.party.played_tonight and not gm.party.now.cashed_out
    return Push(*(after_an_evening(gm.context) if remind else []), Standings(gm))


class GameMasterControls(Controller):
    """Offers Invite, Undo, the menu of the game master's powers, and the players' purses and seats."""

    def __init__(self, director: PartyDirector, gm: GameMaster) -> None:
        super().__init__(director)
        self._director, self._gm = director, gm

    def tools(self) -> list[Button]:
        gm = self._gm
        asking = bool(gm.host and gm.host.seating.requests)
        return [
            glyph_button("invite", "phone", Call(invite, gm), shortcut="p", chosen=asking),
            glyph_button("undo_last", "undo", Call(powers.undo, gm) if gm.party.past else None),
            glyph_button(
                "game_master",
                "crown",
                self._open_powers,
                shortcut="g",
                chosen=bool(gm.chat and gm.chat.poster.failure),
            ),
        ]

    def interruption(self) -> Transition | None:
        """An undo may leave too few to play."""
        return None if self._gm.party.ready else Pop()

    def handle(self, intent: Intent) -> Transition | None:
        if intent is not Key.UNDO:
            return UNHANDLED
        self.director.typed.clear()
        powers.undo(self._gm)
        return None

    def draw(self, ui: Ui, picture: PatchedPicture, layout: Layout) -> None:
        status = self.director.presenter.status
        assert layout.seats is not None
        seats = Seats(status.seats, status.heading, self._pick_seat)
        picture.add(ui, seats, layout.seats, layout.seats.inflate(8, 28))
        cards = [Call(self._open_card, player.id) for player in self._gm.party.now.members]
        actions = [*cards, Call(self._open_scene)]
        for index, (box, action) in enumerate(
            zip(figure_boxes(layout.figures, len(actions)), actions, strict=True)
        ):
            widgets.ring(ui.canvas, box, ui.offer(Control(f"purse_{index}", box, action)))

    def _open_card(self, id_: int) -> Transition:
        return Push(PlayerCard(self._gm, id_))

    def _open_scene(self) -> Transition:
        return Push(SceneScreen(self._gm))

    def _open_powers(self) -> Transition | None:
        return Push(powers.Powers(self._gm))

    def _pick_seat(self, id_: int) -> Transition | None:
        """Give that player the turn, or else open their corrections, or their purse if it is low."""
        party, director = self._gm.party, self._director
        player = party.now.player(id_)
        if not party.betting and (not player.playing or player == director.asked):
            return correct(self._gm, id_)
        if player.rival:
            return Push(RivalSheet(self._gm, id_))
        if party.now.is_banned(player) or (party.betting and party.now.halted):
            return self._open_card(id_)
        if party.betting and not party.now.may_bet(player):
            return purses.adjust_purse(self._gm, id_)
        if party.betting:
            director.show_now()
        director.pick(id_)
        return None
