"""A party at a table."""

from functools import partial

from play.real_dice import RealDice
from scenes.party import powers, purses
from scenes.party.betting import PartyBetting
from scenes.party.corrections import correct
from scenes.party.game_master import GameMaster
from scenes.party.mode import PartyNarrator, Turns, party_status
from scenes.party.sleights import PartySleights
from scenes.party.standings import Standings
from scenes.table.director import Director
from scenes.table.input.choosing import Choosing
from scenes.table.input.controller import Controller
from scenes.table.input.request import UNHANDLED
from scenes.table.input.roll_entry import RollEntry
from scenes.table.input.sleights import Sleights
from scenes.table.input.throwing import Throwing
from scenes.table.layout import Layout
from scenes.table.mode import TableMode
from scenes.table.parts.seats import Seats
from scenes.table.scene import Table
from ui.call import Call
from ui.controls import Ui
from ui.intents import Intent, Key
from ui.patches import PatchedPicture
from ui.scene import Push, Replace
from ui.transition import Transition
from ui.widgets import Button, glyph_button


def party_table(gm: GameMaster) -> Table:
    party = gm.party
    turns, narrator = Turns(party), PartyNarrator(party)

    def real_dice() -> RealDice:
        return party.now.real_dice

    mode = TableMode(
        gm.context,
        party,
        status=partial(party_status, party, turns),
        leave=lambda: Replace(Standings(gm)),
        narrator=narrator,
        takes_turns=True,
        snapshot=lambda: party.now,
    )
    director = Director(mode)
    director.on_step.append(narrator.read_ledger)
    sleights = PartySleights(director, party)
    controllers = [
        GameMasterControls(director, gm, turns),
        PartyBetting(director, gm, turns),
        RollEntry(director, real_dice),
        Sleights(director, sleights.instruction, sleights.make_move),
        Choosing(director),
        Throwing(director, real_dice),
    ]
    return Table(director, controllers)


class GameMasterControls(Controller):
    """Offers Undo, the menu of the game master's powers, and the players' seats."""

    def __init__(self, director: Director, gm: GameMaster, turns: Turns) -> None:
        super().__init__(director)
        self._gm, self._turns = gm, turns

    def tools(self) -> list[Button]:
        return [
            glyph_button("undo_last", "undo", Call(powers.undo, self._gm) if self._gm.party.past else None),
            glyph_button("game_master", "crown", self._open_powers, shortcut="g"),
        ]

    def handle(self, intent: Intent) -> Transition | None:
        if intent is not Key.UNDO:
            return UNHANDLED
        self.director.typed.clear()
        powers.undo(self._gm)
        return None

    def draw(self, ui: Ui, picture: PatchedPicture, layout: Layout) -> None:
        status, pick = self.director.presenter.status, self._pick_seat if self.director.idle else None
        assert layout.seats is not None
        picture.add(ui, Seats(status.seats, status.heading, pick), layout.seats, layout.seats.inflate(8, 8))

    def _open_powers(self) -> Transition | None:
        return Push(powers.Powers(self._gm))

    def _pick_seat(self, id_: int) -> Transition | None:
        """Ask for that player's bet. Open their corrections during a round, or their purse if it is low."""
        party = self._gm.party
        if party.now.playing:
            return correct(self._gm, id_)
        least, most = party.limits_for(party.now.player(id_))
        if least > most:
            return purses.adjust_purse(self._gm, id_)
        self._turns.pick(id_)
        self.director.show_now()
        return None
