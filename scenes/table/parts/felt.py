"""Works out the parts that lie on the felt: its border, its two edges and what is on its cloth."""

from play import promises
from play.round import Round
from rules.hands import MOST_HANDS
from scenes.table.acting.presenter import RoundPresenter
from scenes.table.layout import Layout
from scenes.table.parts.count import plaque_in
from scenes.table.parts.edges import Border, HouseNumber, PayTable, Pile, Strip
from scenes.table.parts.lights import Lights
from scenes.table.parts.markings import Markings
from scenes.table.parts.summary import Summary
from sprites.theme import GOLD
from ui.controls import Ui
from ui.layout import REST, inset, rows
from ui.patches import PatchedPicture


def add_felt(
    ui: Ui, picture: PatchedPicture, layout: Layout, presenter: RoundPresenter, round_: Round, takes_bet: bool
) -> None:
    status, places, tray = presenter.status, layout.edges, presenter.tray
    # The last round stays on the felt, unless the rules have changed since.
    current = presenter.against is not None and presenter.against.terms.rules == round_.terms.rules
    current &= not (takes_bet and status.foreseen)  # the edges then tell of the round to come
    against = presenter.against if presenter.against and current else round_
    hands = presenter.hands.values() if current else ()
    number = presenter.number if current else round_.state.number
    caught = current and presenter.round is not None and presenter.round.facts.caught
    stake = round_.stake if takes_bet or round_ is presenter.round else 0
    purse = status.purse - stake if takes_bet else status.purse
    head, foot = inset(layout.head, 2, 0), inset(layout.foot, 2, 0)

    if colour := GOLD if tray.hands == MOST_HANDS else status.colour:
        picture.add(ui, Border(colour), layout.felt)
    if tray.felt:
        picture.add(ui, Lights.of(tray, tray.felt), layout.tray, layout.felt)
    if tray.has_markings:
        picture.add(ui, Markings.of(presenter, round_), layout.tray)
    picture.add(ui, HouseNumber(round_.game, number, against.terms), places.number, head)
    picture.add(ui, PayTable(against, tuple(hand.outcome for hand in hands), caught), places.pays, head)
    totals = frozenset(promises.cell_of(hand.faces) for hand in hands)
    picture.add(ui, Strip(against, totals), places.strip, foot)
    for id_, gold in (("hoard", status.hoard), ("purse", purse), ("stake", stake)):
        picture.add(ui, Pile(id_, gold), places.piles[id_], layout.felt)
    if plaque := presenter.counting.plaque:
        top_of_the_dice = tray.hand_centre(0)[1] - 1.3 * tray.radius
        above_the_dice = rows(layout.tray, top_of_the_dice - layout.tray.y, REST)[0]
        picture.add(ui, plaque, plaque_in(inset(above_the_dice, 2.4 * tray.radius, 1)), layout.tray)
    if status.summary and presenter.round is None:
        picture.add(ui, Summary(status.summary_title, status.summary), layout.tray)
