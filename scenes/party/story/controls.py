"""Tells the story at the table, and asks the game master for what it waits on: a ruling, or the pot."""

from collections import deque

from play.party.ledger import Action
from play.party.story import scores
from play.party.story.contests import EndContest
from scenes.common.people import Mood
from scenes.party.director import PartyDirector
from scenes.party.game_master import GameMaster
from scenes.party.story.rulings import ruling_menu
from scenes.party.story.tale_card import Person, Sprite, TaleCard
from scenes.table.acting.opponent import Figure
from scenes.table.input.controller import Controller
from scenes.table.input.request import UNHANDLED, InputRequest
from scenes.table.layout import Layout
from sprites.theme import STRONG
from ui.call import Call
from ui.controls import Ui
from ui.intents import Intent, Press
from ui.patches import PatchedPicture
from ui.transition import Transition
from ui.widgets import Button
from words.party import rivals, rulings
from words.party import scene as words
from words.party.rivals import Occasion

CARD_SECONDS, MOST_CARDS = 5.0, 3
MOODS = {
    Occasion.PUSH: Mood.IDLE,
    Occasion.LOST: Mood.CROSS,
    Occasion.ENVY: Mood.CROSS,
    Occasion.BEHIND: Mood.WATCHING,
    Occasion.SCORN: Mood.WATCHING,
    Occasion.CAUGHT: Mood.GLUM,
    Occasion.BROKE: Mood.GLUM,
}
"""On any other occasion, a rival is pleased."""


class StoryControls(Controller):
    def __init__(self, director: PartyDirector, gm: GameMaster) -> None:
        super().__init__(director)
        self._director, self._gm, self._party = director, gm, gm.party
        self._rows, self._round = gm.party.rows, gm.party.now.number
        self._cards, self._shown_for = deque[TaleCard](maxlen=MOST_CARDS), 0.0
        self._card: TaleCard | None = None
        self._heard: object = None

    def request(self) -> InputRequest | None:
        gm, now = self._gm, self._party.now
        if not self.director.idle:
            return None
        if now.halted:
            rule = Button("rule", rulings.RULE, Call(ruling_menu, gm), primary=True, weighty=True)
            return InputRequest(rulings.STOPPED, (rule,), addressed=False)
        if now.contest and scores.decided(now):
            award = Call(gm.attempt, EndContest(awarded=True))
            button = Button("award", words.AWARD, award, words.award_to(now), True, True, type=STRONG)
            return InputRequest(words.contest_standing(now, now.contest), (button,))
        return None

    def handle(self, intent: Intent) -> Transition | None:
        if isinstance(intent, Press) and self._cards and self._card is self._cards[0]:
            self._shown_for = CARD_SECONDS
        return UNHANDLED

    def update(self, seconds: float) -> None:
        self._read_new_rows()
        if self._cards and self._card is self._cards[0]:
            self._shown_for += seconds
        if self._shown_for >= CARD_SECONDS:
            self._cards.popleft()
            self._shown_for = 0
        card = self._wanted_card()
        if card and card != self._card and card.sound:
            self._gm.context.sounds.play(card.sound)
        self._card = card
        self._director.shows_summary = card is None or self._director.lanes.in_round
        self._let_a_rival_speak()

    def draw(self, ui: Ui, picture: PatchedPicture, layout: Layout) -> None:
        """In a round the card lies over the stage, so that everyone's dice stay in view."""
        if self._card and not self.director.presenter.status.summary:
            picture.add(ui, self._card, layout.stage if self._director.lanes.in_round else layout.tray)

    def _read_new_rows(self) -> None:
        """What has yet to be told is dropped when a round begins, or when something is undone."""
        party = self._party
        new = party.ledger[max(0, self._rows - party.sealed) :]
        undone = bool(new) and new[-1].action is Action.UNDO
        if undone or party.now.number != self._round:
            self._cards.clear()
            self._shown_for = 0
        self._cards += filter(None, (TaleCard.of(row, party.now) for row in new if not row.voided))
        self._rows, self._round = party.rows, party.now.number

    def _wanted_card(self) -> TaleCard | None:
        now = self._party.now
        if not self.director.idle:
            return self._card if self._card in self._cards and self._director.lanes.in_round else None
        if self._cards:
            return self._cards[0]
        if now.halted:
            rival = now.accused[0].rival if now.accused else None
            picture = Person(rival.portrait, Mood.GLUM) if rival else Sprite("eye")
            return TaleCard(
                rulings.matter(now), picture if now.accused else Person(now.place.portrait, Mood.GLUM), ""
            )
        return None

    def _let_a_rival_speak(self) -> None:
        now = self._party.now
        moment = (now.number, [rival.id for rival in now.rivals])
        if moment == self._heard or not self.director.between_rounds or now.halted:
            return
        self._heard = moment
        if heard := rivals.loudest(now):
            player, remark = heard
            assert player.rival is not None
            figure = Figure(player.rival.portrait, player.name, MOODS.get(remark.occasion, Mood.PLEASED))
            self.director.presenter.opponent.give_way(figure, remark.text)
