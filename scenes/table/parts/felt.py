"""The felt: its border, its two edges and what is written on its cloth."""

from functools import partial

from play import promises
from rules.hands import MOST_HANDS
from scenes.table.acting.presenter import RoundPresenter
from scenes.table.asking import Asking
from scenes.table.layout import Layout
from scenes.table.parts import edges
from scenes.table.parts.markings import Markings
from sprites import furniture
from sprites.theme import GOLD
from ui.controls import Ui
from ui.layout import inset
from ui.patches import PatchedPicture


def draw_felt(
    ui: Ui, picture: PatchedPicture, layout: Layout, presenter: RoundPresenter, asking: Asking
) -> None:
    status, round_, places = presenter.status, asking.round, layout.edges
    # The last round stays on the felt, unless the rules have changed since.
    current = presenter.against is not None and presenter.against.terms.rules == round_.terms.rules
    against = presenter.against if presenter.against and current else round_
    hands = presenter.hands.values() if current else ()
    number = presenter.number if current else round_.state.number
    outcomes = tuple(hand.outcome for hand in hands)
    caught = current and presenter.round is not None and presenter.round.facts.caught
    rolled = frozenset(promises.cell_of(hand.faces) for hand in hands)
    stake = round_.stake if asking.taking_bets or round_ is presenter.round else 0
    purse = status.purse - stake if asking.taking_bets else status.purse

    def draw_head() -> None:
        table = against.state.pay_table()
        edges.draw_number(ui, places.number, round_.game, number)
        edges.draw_pays(ui, places.pays, table, () if caught else edges.lit_rows(table, outcomes))

    def draw_strip() -> None:
        edges.draw_strip(ui, places.strip, against, promises.strip(against), rolled)

    if border := GOLD if presenter.tray.hands == MOST_HANDS else status.colour:
        picture.patch(
            ui, "border", layout.felt, border, lambda: furniture.rail(ui.canvas, layout.felt, border)
        )
    markings = Markings.of(presenter, round_)
    picture.patch(ui, "cloth", layout.tray, markings, lambda: markings.draw(ui, presenter.tray))
    picture.patch(ui, "head", inset(layout.head, 2, 0), (number, against, outcomes, caught), draw_head)
    picture.patch(ui, "strip", inset(layout.foot, 2, 0), (against, rolled), draw_strip)
    for id_, gold in (("hoard", status.hoard), ("purse", purse), ("stake", stake)):
        picture.patch(ui, id_, layout.felt, gold, partial(edges.draw_pile, ui, places.piles[id_], id_, gold))
