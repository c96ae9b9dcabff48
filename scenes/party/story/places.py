"""The list of a party's places."""

from functools import partial

from play.party.standing import KeptPlace
from play.party.story.places import AddPlace, ForgetPlace, GoToPlace
from scenes.overlays.menu import Menu, closing, confirm
from scenes.party.game_master import GameMaster
from sprites.theme import STRONG
from ui.scene import Push
from ui.transition import Transition
from ui.widgets import Button
from words.party import scene as words
from words.party import story


def places_menu(gm: GameMaster) -> Transition:
    kept = gm.party.now.other_places
    add = partial(gm.ask_name, words.NAME_TAVERN, lambda name: gm.attempt(AddPlace(name)))
    buttons = [
        Button(
            f"place_{index}",
            story.tavern(each.place),
            closing(partial(_place_menu, gm, each)),
            words.about_place(each),
            type=STRONG,
        )
        for index, each in enumerate(kept)
    ]
    buttons.append(Button("new_place", words.NEW_PLACE, closing(add), primary=True))
    return Push(Menu(words.PLACES, lambda: buttons, words.PLACES_MEANING if len(kept) < 6 else ""))


def _place_menu(gm: GameMaster, kept: KeptPlace) -> Transition:
    forget = partial(
        confirm, "confirm_forget", words.forgetting(kept), partial(gm.attempt, ForgetPlace(kept.place.id))
    )
    buttons = [
        Button("forget", words.FORGET, closing(forget)),
        Button("go", words.GO, closing(partial(gm.attempt, GoToPlace(kept.place.id))), primary=True),
    ]
    return Push(Menu(story.tavern(kept.place), lambda: buttons, words.about_place(kept)))
