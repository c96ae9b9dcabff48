"""Works out the parts that lie on the felt: its border, its two edges and what is on its cloth."""

from play import promises
from play.round import Round
from rules.hands import MOST_HANDS
from scenes.table.acting.presenter import RoundPresenter
from scenes.table.layout import Layout
from scenes.table.parts.edges import Border, HouseNumber, PayTable, Pile, Strip
from scenes.table.parts.markings import Markings
from scenes.table.parts.summary import Summary
from sprites.theme import GOLD
from ui.controls import Ui
from ui.layout import inset
from ui.patches import PatchedPicture


def add_felt(
    ui: Ui, picture: PatchedPicture, layout: Layout, presenter: RoundPresenter, round_: Round, takes_bet: bool
) -> None:
    status, places = presenter.status, layout.edges
    # The last round stays on the felt, unless the rules have changed since.
    current = presenter.against is not None and presenter.against.terms.rules == round_.terms.rules
    against = presenter.against if presenter.against and current else round_
    hands = presenter.hands.values() if current else ()
    number = presenter.number if current else round_.state.number
    caught = current and presenter.round is not None and presenter.round.facts.caught
    stake = round_.stake if takes_bet or round_ is presenter.round else 0
    purse = status.purse - stake if takes_bet else status.purse
    head, foot = inset(layout.head, 2, 0), inset(layout.foot, 2, 0)

    if colour := GOLD if presenter.tray.hands == MOST_HANDS else status.colour:
        picture.add(ui, Border(colour), layout.felt)
    picture.add(ui, Markings.of(presenter, round_), layout.tray)
    picture.add(ui, HouseNumber(round_.game, number), places.number, head)
    picture.add(ui, PayTable(against, tuple(hand.outcome for hand in hands), caught), places.pays, head)
    totals = frozenset(promises.cell_of(hand.faces) for hand in hands)
    picture.add(ui, Strip(against, totals), places.strip, foot)
    for id_, gold in (("hoard", status.hoard), ("purse", purse), ("stake", stake)):
        picture.add(ui, Pile(id_, gold), places.piles[id_], layout.felt)
    if status.summary and presenter.round is None:
        picture.add(ui, Summary(status.summary_title, status.summary), layout.tray)
