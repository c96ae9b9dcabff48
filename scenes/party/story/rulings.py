"""The game master's choices while play is stopped."""

from functools import partial

from play.party.standing import Player
from play.party.story import crooked, rulings
from play.party.story.values import Ruling
from scenes.overlays.menu import Menu, closing
from scenes.party.game_master import GameMaster
from scenes.party.story.checks import PleaSheet
from ui.scene import Push
from ui.transition import Transition
from ui.widgets import Button
from words.party import rulings as words
from words.party.money import coins


def ruling_menu(gm: GameMaster) -> Transition | None:
    now = gm.party.now
    if not now.halted:
        return None
    matter = words.matter(now)
    buttons = _for_a_cheat(gm, now.accused[0]) if now.accused else _for_the_house(gm)
    return Push(Menu(matter.title, lambda: buttons, matter.text))


def _for_a_cheat(gm: GameMaster, player: Player) -> list[Button]:
    now = gm.party.now

    def sentence(ruling: Ruling, gold: int = 0) -> None:
        gm.attempt(rulings.Sentence(player.id, ruling, gold))

    fine = partial(
        gm.ask_sum,
        words.fine_for(player.name),
        partial(sentence, Ruling.FINE),
        rulings.usual_fine(player),
        0,
        player.means,
    )
    won, tried = rulings.winnings(now, player), bool(player.accused and player.accused.pleaded)
    forfeit = closing(partial(sentence, Ruling.FORFEIT)) if won else None
    talk = None if tried else closing(lambda: Push(PleaSheet(gm, player)))
    return [
        Button("fine", words.FINE, closing(fine), words.fine_note(now, player), primary=True, weighty=True),
        Button(
            "forfeit",
            words.FORFEIT,
            forfeit,
            coins(won, now.coin) if won else words.NO_WINNINGS,
            weighty=True,
        ),
        Button("ban", words.BAN, closing(partial(sentence, Ruling.BAN)), words.BAN_NOTE, weighty=True),
        Button("talk", words.TALK, talk, words.TRIED if tried else words.TALK_NOTE),
        Button("pardon", words.PARDON, closing(partial(sentence, Ruling.PARDON)), weighty=True),
    ]


def _for_the_house(gm: GameMaster) -> list[Button]:
    lost = words.refund(gm.party.now)
    refund = closing(partial(gm.attempt, crooked.ReplaceDie(refund=True))) if lost else None
    replace = closing(partial(gm.attempt, crooked.ReplaceDie(refund=False)))
    return [
        Button("replace_die", words.REPLACE, replace, words.REPLACE_NOTE, primary=not lost, weighty=True),
        Button("refund", words.REFUND, refund, lost or words.NOTHING_LOST, primary=bool(lost), weighty=True),
    ]
