"""The dice on the felt: waiting in the hand, in flight, and gathered into their places."""

import random
from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass, field
from enum import Enum, auto
from math import pi, sin

from pygame import FRect, Surface, Vector2

from physics import tray as physics
from physics.solids import solid
from physics.spin import Spin, about, then
from physics.toss import Flick, Toss, careless
from physics.tumble import RATE, Hop, Path
from rules.dice import HOUSE, Die
from rules.felt import Felt
from rules.machine import Landing, Zone
from scenes.common.own_dice import marks_of
from scenes.table.acting import lit_felt
from sounds.bank import SoundBank
from sprites import dice
from sprites.canvas import Canvas, Point
from sprites.theme import Resin
from ui.motion import closing

LARGEST = 37.0
SUSPENSE_RATE = 0.55
CROWD = 6
SMOOTHING_BUDGET = 14_000
"""Moving dice have smooth edges while the squares of their radii in pixels add up to less than this."""
BLUR_SPEED = 0.16
"""A die that moves more than this many radii in a frame is too fast to need smooth edges."""
HOUSE_THROW = Flick((30, 13.5))
JUMP_SECONDS = 0.3
TAG_HEIGHT = 26
"""The room that a hand's tag takes under its dice."""


class Place(Enum):
    HAND = auto()
    HELD = auto()
    FLYING = auto()
    LOOSE = auto()
    HOME = auto()


@dataclass(eq=False)
class Piece:
    die: Die
    spin: Spin
    at: Vector2
    """The position is in shares of the tray's width and height, so that a resize moves nothing."""
    place: Place = Place.HAND
    rank: float = 0.0
    """The rank is the die's place in the hand, counted from the middle. It is kept as others are thrown."""
    face: int | None = None
    """This is the side that the die will land on."""
    height: float = 0.0
    path: Path | None = None
    extent: Point = (1, 1)
    """This is the tray's size in the units of `path`."""
    frame: float = 0.0
    impacts: list[physics.Impact] = field(default_factory=list)
    lingers: bool = False
    blurred: bool = False
    picture: Surface | None = None
    zone: Zone = Zone.OPEN
    """A die that is gathered keeps a halo of the light or shadow that it stopped in."""
    jumping: float = 0.0
    """The seconds that are left of its jump in a count."""

    @property
    def destination(self) -> Vector2 | None:
        """Return where the die's flight will end, or None if it is not flying."""
        if self.path is None or self.place is not Place.FLYING:
            return None
        return Vector2(self.path.end[:2]).elementwise() / Vector2(self.extent)

    @property
    def lift(self) -> float:
        return self.height + 1.2 * sin(pi * self.jumping / JUMP_SECONDS)

    @property
    def still(self) -> bool:
        """Say whether the die has come to rest, even if others of its throw have not."""
        if self.path is None or self.place is not Place.FLYING:
            return self.place is not Place.HELD
        return not self.height and self.path.share(self.frame) > 0 and self.spin == self.path.end.spin


class Tray:
    has_markings = True
    """Whether the table writes the game's name, the small print and the hands' tags on this cloth."""

    def __init__(self, sounds: SoundBank, depth: float = 7.2) -> None:
        """`depth` is how many radii of a die the tray must be from front to back."""
        self.rect = FRect(0, 0, 560, 260)
        self._depth = depth
        self.pieces: list[Piece] = []
        self.hands = 1
        self.sliding = False
        self.real = False
        """This is true when the dice in hand are real ones, which are not drawn."""
        self.fixed = False
        """This is true in a run, whose felt has one size in dice however it is drawn."""
        self.felt: Felt | None = None
        self.rolling_beside = 0
        """How many dice are rolling in other trays."""
        self._frames = 0
        self._sounds = sounds
        self._random = random.Random(random.random())

    @property
    def radius(self) -> float:
        across = max(12.5, 5.4 * self.hands)
        if self.fixed:
            width, height = lit_felt.SIZE
            return min(1.08 * self.rect.width / max(width, across), self.rect.height / height)
        return min(LARGEST, self.rect.height / self._depth, self.rect.width / across)

    @property
    def extent(self) -> Point:
        """Return the tray's size in the physics' units."""
        return (
            lit_felt.SIZE if self.fixed else (self.rect.width / self.radius, self.rect.height / self.radius)
        )

    @property
    def leaves_dice(self) -> bool:
        """Say whether a throw stays where it lands until it is read. Several hands must be sorted first."""
        return self.felt is not None and self.hands == 1

    @property
    def rolling(self) -> bool:
        return any(piece.place is Place.FLYING for piece in self.pieces)

    @property
    def scattered(self) -> bool:
        """Say whether any die is moving, or has yet to be gathered from where it fell."""
        places = (Place.HELD, Place.FLYING) if self.leaves_dice else (Place.HELD, Place.FLYING, Place.LOOSE)
        return any(piece.place in places for piece in self.pieces)

    @property
    def in_hand(self) -> list[Piece]:
        return [piece for piece in self.pieces if piece.place in (Place.HAND, Place.HELD)]

    def spot(self, x: float, y: float) -> Point:
        return (self.rect.x + x * self.rect.width, self.rect.y + y * self.rect.height)

    def spot_at(self, at: Point) -> Point:
        """Return the place on the screen of a point in the physics' units."""
        return self.spot(at[0] / self.extent[0], at[1] / self.extent[1])

    def point_at(self, at: Point) -> Point:
        share = self.share(at)
        return (share.x * self.extent[0], share.y * self.extent[1])

    def share(self, at: Point) -> Vector2:
        return Vector2((at[0] - self.rect.x) / self.rect.width, (at[1] - self.rect.y) / self.rect.height)

    @property
    def hand_share(self) -> float:
        """Return the distance between the middles of two hands, as a share of the tray's width."""
        return 1 / max(2.3, self.hands)

    def hand_centre(self, hand: int) -> Point:
        if hand == HOUSE and self.fixed:
            return (self.rect.x + 1.3 * self.radius, self.rect.y + 1.35 * self.radius)
        if hand == HOUSE:
            return (self.rect.centerx, self.rect.y + 1.6 * self.radius)
        x, y = self.spot(0.5 + (hand + 0.5 - self.hands / 2) * self.hand_share, 0.48)
        if self.fixed:  # the count has the middle of the felt
            return x, self.rect.bottom - 1.25 * self.radius - TAG_HEIGHT - 2
        return x, max(y, self.rect.y + 3.75 * self.radius)

    def piece(self, die: Die) -> Piece:
        return next(piece for piece in self.pieces if piece.die == die)

    def spot_of(self, die: Die) -> Point:
        return self.spot(*self.piece(die).at)

    def home_of(self, die: Die) -> Point:
        x, y = self.hand_centre(die.hand)
        slots = [p.die.slot for p in self.pieces if p.die.hand == die.hand != HOUSE]
        return (x + 2.15 * self.radius * (die.slot - max(slots, default=0) / 2), y)

    def places(self) -> list[Point]:
        """Return the points at which the dice are coming to rest."""
        return [self.spot(*self._target(piece)) for piece in self.pieces]

    def under(self, at: Point, pieces: Iterable[Piece]) -> Piece | None:
        reach = max(22, 1.35 * self.radius)
        near = {piece: Vector2(at).distance_to(self.spot(*piece.at)) for piece in pieces}
        return min((p for p in near if near[p] < reach), key=near.__getitem__, default=None)

    def deal(self, new: Sequence[Die]) -> None:
        """Put these dice, and no others, into the thrower's hand."""
        self.pieces = [piece for piece in self.pieces if piece.die in new or piece not in self.in_hand]
        for index, die in enumerate(new):
            if all(piece.die != die for piece in self.in_hand):
                self.pieces = [piece for piece in self.pieces if piece.die != die]
                start = Vector2(0.12, 0.1) if die.hand == HOUSE else Vector2(0.5, 1.0)
                # A die from the pouch is always held alike, so that its picture is drawn only once.
                up = die.sides if die.carving else self._random.randint(1, die.sides)
                spin = then(solid(die.sides).resting(up), about((1, 0.8, 0.3), 0.75))
                self.pieces.append(Piece(die, spin, start, rank=index - (len(new) - 1) / 2))

    def plan(self, pieces: list[Piece], toss: Toss | None = None) -> physics.Flight:
        """Return a throw of these dice that has yet to be simulated or shown."""
        width, height = self.extent
        toss = toss or (HOUSE_THROW if pieces[0].die.hand == HOUSE else careless(self._random))
        lying = [p for p in self.pieces if p not in pieces and p.place not in (Place.HAND, Place.HELD)]
        ends = [piece.destination or self._target(piece) for piece in lying]
        obstacles = [physics.Obstacle((x * width, y * height)) for x, y in ends]
        if self.felt:
            obstacles += lit_felt.props(self.felt).values()
        thrown = [physics.Thrown(p.die.sides, (p.at.x * width, p.at.y * height), p.spin) for p in pieces]
        return physics.Flight(self.extent, thrown, toss, obstacles, self._random)

    def launch(
        self, pieces: list[Piece], flick: Point | None = None, flight: physics.Flight | None = None
    ) -> None:
        """Throw dice whose faces are known: as planned, or by a flick in layout units a second."""
        toss = flick and Flick((flick[0] / self.radius, flick[1] / self.radius))
        flight = flight or self.plan(pieces, toss)
        for piece, path in zip(pieces, flight.paths, strict=True):
            path.face, piece.zone = piece.face or 1, Zone.OPEN
            self._fly(piece, path, self.extent)
        pieces[0].impacts = flight.impacts

    def turn(self, die: Die, face: int) -> None:
        """Hop a die over onto another face, where it lies."""
        piece = self.piece(die)
        piece.face = face
        self._fly(piece, Hop((piece.at.x, piece.at.y), piece.spin, solid(die.sides).resting(face)), (1, 1))

    def lay_down(self) -> None:
        """Set the dice in hand on their faces without a throw."""
        for piece in self.in_hand:
            piece.spin = solid(piece.die.sides).resting(piece.face or 1, self._random.uniform(-0.2, 0.2))
            piece.place = Place.HOME

    def come_to_rest(self) -> None:
        while self.rolling:
            self.update(1)
        self.update(1)

    def put(self, die: Die, landing: Landing) -> None:
        """Set a die where it once stopped."""
        if landing.point and self.leaves_dice:
            piece, (x, y) = self.piece(die), Vector2(landing.point) / lit_felt.UNITS
            piece.at, piece.place = self.share(self.spot_at((x, y))), Place.LOOSE

    def gather(self, house_only: bool = False) -> None:
        for piece in self.pieces:
            if piece.place is Place.LOOSE and (piece.die.hand == HOUSE or not house_only):
                piece.place = Place.HOME

    def split(self, hands: int, kept: int | None) -> None:
        """Make room for more hands.

        Each die of a `kept` hand starts one; with none, the player's dice are removed.
        """
        self.hands = hands
        self.pieces = [p for p in self.pieces if p.die.hand == HOUSE or kept is not None]
        for piece in self.pieces:
            die = piece.die
            if die.hand == kept:
                piece.die = die._replace(hand=die.hand + die.slot, slot=0)
            elif kept is not None and die.hand > kept:
                piece.die = die._replace(hand=die.hand + 1)

    def take_away(self, die: Die) -> None:
        self.pieces.remove(self.piece(die))

    def clear(self) -> None:
        self.pieces, self.hands = [], 1

    def update(self, seconds: float) -> None:
        self.sliding = False
        for piece in self.pieces:
            piece.jumping = max(0, piece.jumping - seconds)
            self.sliding |= piece.jumping > 0
            if piece.path and piece.place is Place.FLYING:
                self._advance(piece, piece.path, seconds)
            elif piece.place is not Place.HELD:
                gap = self._target(piece) - piece.at
                self.sliding |= gap.length() > 0.001
                piece.at += gap * closing(16, seconds) if gap.length() > 0.001 else gap

    def draw(self, canvas: Canvas, resin: Callable[[Die], Resin], time: float, jolt: Point = (0, 0)) -> None:
        radius = self.radius
        heights = {
            piece: 0.3 + 0.08 * sin(3 * time + 9 * piece.at.x) if piece.place is Place.HAND else piece.lift
            for piece in self.pieces
            if not (self.real and piece.place is Place.HAND)
        }
        for piece, height in heights.items():
            dice.draw_shadow(canvas, self.spot(*piece.at), radius, height)
        for piece in sorted(heights, key=lambda piece: (piece.height > 0.4, piece.at.y)):
            x, y = self.spot(*piece.at)
            picture = self._picture(canvas, piece, resin(piece.die))
            dice.place(canvas, picture, (x + jolt[0], y + jolt[1] - 0.6 * radius * heights[piece]))
        self._frames += 1

    def _picture(self, canvas: Canvas, piece: Piece, resin: Resin) -> Surface:
        """Return a die's picture.

        A fast die has rough edges, and in a crowd it is redrawn only every other frame.
        """
        marks = marks_of(piece.die.carving)
        if piece.still:
            piece.picture = dice.at_rest(canvas, piece.die.sides, piece.spin, self.radius, resin, marks)
            return piece.picture
        crowded = len(self.pieces) + self.rolling_beside > CROWD or not canvas.fine
        if piece.picture is None or not crowded or (self._frames + piece.die.slot) % 2:
            pixels = self.radius * canvas.scale * (1 + 0.12 * piece.height)
            moving = sum(other.place in (Place.FLYING, Place.HELD) for other in self.pieces)
            oversample = 1 if crowded or piece.blurred or moving * pixels**2 > SMOOTHING_BUDGET else 2
            piece.picture = dice.render(piece.die.sides, piece.spin, pixels, resin, oversample, marks)
        return piece.picture

    def _fly(self, piece: Piece, path: Path, extent: Point) -> None:
        piece.place = Place.FLYING
        piece.path = path
        piece.extent = extent
        piece.frame = 0.0
        piece.impacts = []

    def _advance(self, piece: Piece, path: Path, seconds: float) -> None:
        frames = seconds * RATE * (SUSPENSE_RATE if piece.lingers and path.share(piece.frame) > 0.4 else 1)
        piece.frame += frames
        before, (width, height) = Vector2(self.spot(*piece.at)), piece.extent
        x, y, piece.height, piece.spin = path.at(piece.frame)
        piece.at = Vector2(x / width, y / height)
        piece.blurred = before.distance_to(self.spot(*piece.at)) > BLUR_SPEED * self.radius * frames
        while piece.impacts and piece.impacts[0].frame <= piece.frame:
            _, surface, strength, x = piece.impacts.pop(0)
            self._sounds.play(surface, 0.15 + 0.85 * strength, x / width)
        if path.share(piece.frame) == 1:
            piece.place, piece.lingers, piece.height = Place.LOOSE, False, 0.0

    def _target(self, piece: Piece) -> Vector2:
        if piece.place is Place.LOOSE or (piece.place is Place.HAND and piece.die.hand == HOUSE):
            return piece.at.copy()
        radius = self.radius
        beside_a_kept_die = self.fixed and any(
            p.place is Place.HOME and p.die.hand == piece.die.hand for p in self.pieces
        )
        if piece.place is Place.HAND and not beside_a_kept_die:
            return self.share(
                (self.rect.centerx + 2.55 * radius * piece.rank, self.rect.bottom - 1.4 * radius)
            )
        return self.share(self.home_of(piece.die))
