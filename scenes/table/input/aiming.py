"""A run's throw: two dice are picked from the pouch, and aimed at the light, the shadow or nowhere."""

from math import dist

from physics.toss import Aim
from play.round import Round
from rules.machine import Pick, Zone
from rules.pouch import WithPouch
from rules.wrapper import layer
from scenes.table.acting import lit_felt
from scenes.table.coach import Topic
from scenes.table.input.controller import Controller
from scenes.table.input.dice_drag import DRAG
from scenes.table.input.request import UNHANDLED, InputRequest
from scenes.table.input.sleights import Sleights
from scenes.table.layout import Layout
from scenes.table.parts.lights import draw_reticle
from scenes.table.parts.pouch import PouchPanel
from scenes.table.solo_director import SoloDirector
from sprites.canvas import Point
from ui.call import Call
from ui.controls import SEEN_AFTER, Ui
from ui.intents import Drag, Intent, Press, Release, Typed
from ui.patches import PatchedPicture
from ui.transition import Transition
from ui.widgets import Button
from words.table import aiming as words
from words.table import labels as table_words

ROLL = "roll"
KEYS = {Zone.LIGHT: "l", Zone.SHADOW: "s"}


class Aiming(Controller):
    director: SoloDirector

    def __init__(self, director: SoloDirector, sleights: Sleights) -> None:
        """`sleights` is asked to offer its flicks of the red die."""
        super().__init__(director)
        self._sleights, self._tray = sleights, director.presenter.tray
        self._picked: tuple[int, ...] = ()
        """The places of the pair in the pouch. The next die that is picked replaces the first."""
        self._pressed_at: Point | None = None
        self._pointer: Point = (0, 0)
        self._waited = 0.0
        self._last_aim = ROLL
        """The id of the button that is ready: the one that makes the throw that was made last."""
        director.on_idle.append(self._open)

    @property
    def _pouch(self) -> WithPouch | None:
        round_, roll = self.director.open_round, self.director.open_roll
        return layer(round_.state, WithPouch) if round_ and roll and not roll.by_house else None

    @property
    def _pick(self) -> Pick | None:
        """The pair, if it is not the one that the round has ready."""
        pick = Pick(*sorted(self._picked))
        return pick if self._pouch and pick != self._pouch.pick else None

    def request(self) -> InputRequest | None:
        director, pouch, against = self.director, self._pouch, self.director.presenter.against
        if not (pouch and against and director.open_roll):
            return None
        hint = director.hint(Topic.ROLL)
        zones = self._tray.felt.radii if self._tray.felt else {}
        buttons = [*map(self._zone_button, zones), self._roll_button()]
        usual = self._last_aim if self._last_aim in zones else ROLL
        primary = hint.points_at if hint and hint.makes_primary else usual
        ready = tuple(button._replace(primary=button.id == primary) for button in buttons)
        instruction = words.to_roll(against)
        if len(self._picked) < 2:
            ready = tuple(button._replace(action=None, note=words.PICK_TWO) for button in ready)
            instruction = words.PICK_ANOTHER
        if not pouch.picking or len(pouch.pouch.dice) == 2:
            return InputRequest(instruction, ready, topic=Topic.ROLL)
        red_die = Button(
            "red_die",
            words.RED_DIE,
            self._sleights.offer_red_die,
            picture="red-die",
            shortcut="d",
            about=words.ABOUT_RED_DIE,
        )
        panel = PouchPanel(
            pouch.pouch,
            self._picked,
            director.context.resin,
            self._take,
            ready,
            red_die if director.open_roll.touches else None,
        )
        return InputRequest(instruction, panel=panel, topic=Topic.ROLL, wide=True)

    def handle(self, intent: Intent) -> Transition | None:
        if not self._pouch:
            return UNHANDLED
        match intent:
            case Press(at) if self._tray.under(at, self._tray.in_hand) or self._may_tap(at):
                self._pressed_at = self._pointer = at
            case Drag(at) if self._pressed_at:
                self._pointer = at
            case Release(at) if self._pressed_at:
                self._pointer = at or self._pointer
                target, self._pressed_at = self._target(), None
                if at:
                    self._throw(target)
            case Typed(text) if text in (keys := self._keys()):
                self._take(keys[text])
            case _:
                return UNHANDLED
        return None

    def update(self, seconds: float) -> None:
        self._waited += seconds

    def draw(self, ui: Ui, picture: PatchedPicture, layout: Layout) -> None:
        if self._pouch and self._tray.felt and (target := self._target()):
            draw_reticle(ui.canvas, self._tray, self._tray.spot_at(target))

    def _open(self) -> None:
        self._pressed_at, self._waited = None, 0.0
        pouch, round_, roll = self._pouch, self.director.open_round, self.director.open_roll
        if self.director.between_rounds:
            self._picked = ()
        elif pouch and round_ and roll and len(self._picked) == 2 and set(self._picked) <= set(roll.fresh):
            self._take_up(round_)  # a flick of the red die, or a drink, leaves the pair as it was picked
        elif pouch:
            self._picked = (pouch.pick.first, pouch.pick.second)

    def _take_up(self, round_: Round) -> None:
        self.director.presenter.take_up(round_.after(self._pick).round if self._pick else round_)

    def _keys(self) -> dict[str, int]:
        roll = self.director.open_roll
        return {str(place + 1): place for place in (roll.fresh if roll else ())}

    def _roll_button(self) -> Button:
        return Button(
            ROLL, table_words.ROLL, Call(self._throw, None), words.UNAIMED if self._tray.felt else ""
        )

    def _zone_button(self, zone: Zone) -> Button:
        assert self._tray.felt
        throw = Call(self._throw, lit_felt.centre(self._tray.felt, zone))
        return Button(zone, words.NAMES[zone], throw, words.BRIEFLY[zone], shortcut=KEYS[zone])

    def _take(self, place: int) -> None:
        """Put a picked die back, or pick another: in place of the earlier, if there are two."""
        round_, picked = self.director.open_round, self._picked
        if round_ is None:  # a drag has thrown the dice since the tiles were drawn
            return
        if place not in picked:
            self._picked = (*picked[-1:], place)
            self._take_up(round_)
        elif len(picked) == 2:
            self._picked = tuple(each for each in picked if each != place)
            self._tray.deal(
                [piece.die for piece in self._tray.in_hand if piece.die.slot != sorted(picked).index(place)]
            )

    def _zone_at(self, at: Point) -> Zone:
        felt = self._tray.felt
        return lit_felt.landing(felt, self._tray.point_at(at)).zone if felt else Zone.OPEN

    def _may_tap(self, at: Point) -> bool:
        """A tap that comes at once was meant to hurry the house's roll."""
        return self._waited >= SEEN_AFTER and self._zone_at(at) is not Zone.OPEN

    def _target(self) -> Point | None:
        """Return the spot that the pointer aims at: where it was dragged to, or the zone that it tapped."""
        tray = self._tray
        if self._pressed_at is None:
            return None
        if dist(self._pressed_at, self._pointer) > DRAG:
            x, y = self._pointer
            room = tray.rect.inflate(-2 * tray.radius, -2 * tray.radius)
            return tray.point_at((max(room.left, min(x, room.right)), max(room.top, min(y, room.bottom))))
        zone = self._zone_at(self._pressed_at)
        on_a_die = tray.under(self._pressed_at, tray.in_hand)
        return (
            lit_felt.centre(tray.felt, zone) if tray.felt and zone is not Zone.OPEN and not on_a_die else None
        )

    def _throw(self, target: Point | None) -> None:
        if not self._pouch or len(self._picked) < 2:
            return
        director, pick = self.director, self._pick
        zone = self._zone_at(self._tray.spot_at(target)) if target else Zone.OPEN
        self._last_aim = ROLL if zone is Zone.OPEN else zone
        self._picked = ()
        pieces = sorted(self._tray.in_hand, key=lambda piece: (piece.die.hand, piece.die.slot))
        director.toss(
            pieces, target and Aim(target), lambda landings: director.sitting.throw((), pick, landings)
        )
