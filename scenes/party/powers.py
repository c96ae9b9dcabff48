"""The game master's menu at the table."""

from functools import partial

from play.party import corrections
from play.party.standing import MOST_PLAYERS, MOST_RIVALS, Player
from rules.catalogue import GAMES
from scenes.overlays.menu import Menu, closing_button
from scenes.party import purses
from scenes.party.cash_out import CashOutScreen
from scenes.party.chat import copy_round
from scenes.party.corrections import correct, correct_house_die
from scenes.party.game_master import GameMaster
from scenes.party.ledger import LedgerScreen
from scenes.party.real_dice import real_dice_menu
from scenes.party.skill import SkillSheet
from scenes.party.standings import Standings
from scenes.party.story.contest import open_contest
from scenes.party.story.hub import SceneScreen
from sprites.theme import STRONG
from ui.scene import Pop, Push
from ui.widgets import Button
from words.house.screen import REAL_DICE
from words.party import chat as chat_words
from words.party import ledger as ledger_words
from words.party import powers as words
from words.party import scene as scene_words
from words.party import sheets as sheet_words
from words.party import standings as standings_words
from words.party import table as table_words


def undo(gm: GameMaster) -> None:
    """Says what it undid, since a key can reach further back than the screen shows."""
    party = gm.party
    what = words.undoable(party) if party.past else None
    gm.attempt(corrections.Undo())
    if what:
        gm.context.notices.clear()
        gm.context.tell(words.undone(what))


class Powers(Menu):
    def __init__(self, gm: GameMaster) -> None:
        party, now = gm.party, gm.party.now
        played = [player for player in now.players if player.round]
        correctable = [*played, *(player for player in now.seated if not player.round)][
            : MOST_PLAYERS + MOST_RIVALS
        ]

        def rolled(player: Player) -> str:
            return (
                table_words.rolled(seen, with_house=False) if (seen := player.public_round) else words.DEAL_IN
            )

        failing = bool(gm.chat and gm.chat.poster.failure)
        no_house_die = words.NO_ROUND if GAMES[now.game].one_house_roll else words.HOUSE_ROLLS_FOR_EACH
        buttons = [
            closing_button(
                "undo",
                words.UNDO,
                partial(undo, gm),
                words.undoable(party) if party.past else "",
                "" if party.past else words.NOTHING_TO_UNDO,
            ),
            closing_button(
                "correct",
                words.CORRECT,
                partial(gm.ask_who, words.WHO, partial(correct, gm), correctable, rolled),
                words.correct_note(now.number),
                "" if played else words.NO_ROUND,
            ),
            closing_button(
                "house_die",
                words.HOUSE_DIE,
                partial(correct_house_die, gm),
                words.HOUSE_DIE_NOTE,
                "" if corrections.house_die(party) else no_house_die,
            ),
            closing_button(
                "adjust_purse",
                words.ADJUST_PURSE,
                partial(gm.ask_who, words.WHO, partial(purses.adjust_purse, gm)),
            ),
            closing_button(
                "move_gold", words.MOVE_GOLD, partial(gm.ask_who, words.PAYER, partial(purses.move_gold, gm))
            ),
            closing_button(
                "skill",
                words.SKILL,
                partial(
                    gm.ask_who,
                    words.WHO,
                    lambda id_: Push(SkillSheet(gm, id_)),
                    now.members,
                    partial(words.skill, party),
                ),
                words.SKILL_NOTE,
            ),
            closing_button("real_dice", REAL_DICE, partial(real_dice_menu, gm)),
            closing_button(
                "scene", scene_words.TITLE, lambda: Push(SceneScreen(gm)), chat_words.FAILING_NOTE * failing
            ),
            closing_button("contest", scene_words.CONTEST, partial(open_contest, gm)),
            closing_button(
                "copy_round",
                chat_words.COPY_ROUND,
                partial(copy_round, gm, now.current - 1),
                why_not="" if now.current > 1 else words.NO_ROUND,
            ),
            closing_button("cash_out", sheet_words.CASH_OUT, lambda: Push(CashOutScreen(gm))),
            closing_button("ledger", ledger_words.LEDGER, lambda: Push(LedgerScreen(gm))),
            closing_button("standings", standings_words.STANDINGS, lambda: Push(Standings(gm))),
            closing_button("lobby", words.TO_LOBBY, Pop),
            Button("resume", words.BACK_TO_PLAY, Pop, primary=True, type=STRONG),
        ]
        super().__init__(words.GAME_MASTER, lambda: buttons)
