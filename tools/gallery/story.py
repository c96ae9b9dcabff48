"""The routes to the screens of a party's story."""

from functools import partial

from play.party import bets, money, options, seats
from play.party.apply import apply
from play.party.command import MASTER, Command
from play.party.ledger import Action
from play.party.moves import Cheat, Throw
from play.party.sheets import CheckIn
from play.party.standing import Check
from play.party.state import Party
from play.party.story import contests, crooked, places, rivals, things
from play.party.story.values import Load, Rival, Temperament
from rules.machine import Touch
from rules.touches import SUPPLY
from tools.gallery.driver import Driver
from tools.gallery.party import party, play_round
from tools.gallery.routes import Route, then

RIVALS = {
    "Lady Marrow": Rival(Temperament.RECKLESS, "duchess"),
    "Two-Thumb Tam": Rival(Temperament.SHREWD, "sharp"),
    "Old Pinch": Rival(Temperament.CAUTIOUS, "miser"),
}


def give(made: Party, *commands: Command) -> None:
    for command in commands:
        apply(made, MASTER, command)


def scene(players: int, rival_count: int, driver: Driver) -> Party:
    """Stop in the lobby of a named tavern, with rivals, two things and a loan."""
    made = party(players, driver)
    made.chance.seed, (first, second, *_) = 5, made.now.players
    give(made, places.NamePlace("The Drowned Rat", "Old Meg", "cooper"), places.AddPlace("The Gilded Eel"))
    give(made, places.NamePlace("The Gilded Eel", "Fenwick", "usurer"), CheckIn(first.id, 85, 70))
    give(made, *(rivals.SeatRival(name, 120, rival) for name, rival in list(RIVALS.items())[:rival_count]))
    give(
        made,
        things.AddThing("a grey mare", 7500, first.id),
        things.AddThing("the baron's secret", 20000, None),
    )
    give(made, money.Pay(Action.LOAN, second.id, first.id, 25))
    driver.settle()
    return made


def contest(players: int, rival_count: int, rounds: int, driver: Driver) -> None:
    """Play so many rounds of a contest of two."""
    made = scene(players, rival_count, driver)
    give(made, contests.OpenContest(5, 2, made.now.things[1].id))
    for _ in range(rounds):
        play_round(made, 2)
    driver.press("to_table")


def in_a_round(players: int, rival_count: int, game: str, driver: Driver) -> None:
    made = scene(players, rival_count, driver)
    give(made, options.ChangeGame(game), contests.OpenContest(5, 5))
    driver.press("to_table")
    driver.stack(*[6] * (players + rival_count if game == "vaults" else 1))
    give(made, *(bets.Answer(player.id, 2) for player in made.now.members), bets.Begin())
    driver.wait(14)


def caught(driver: Driver) -> None:
    made = scene(3, 1, driver)
    rogue = made.now.players[0].id
    give(made, seats.SetSkill(rogue, 3, Check(5, 15)))
    driver.press("to_table", "bet", "bet", "bet")
    driver.stack(7, 4, 4, 2, 4, 3)
    give(made, bets.Begin(), Throw(rogue, openly=True), Cheat(rogue, Touch(SUPPLY, 0, 0)))
    driver.wait(14)


def found_out(driver: Driver) -> None:
    made = scene(4, 2, driver)
    give(made, crooked.LoadDie(Load(1, 9, 10)))
    for _ in range(3):
        play_round(made, 2)
    driver.press("to_table")
    give(made, crooked.CallOut(made.now.players[0].id, 3, face=14))
    driver.wait(1)


def after_a_round(driver: Driver) -> None:
    play_round(scene(6, 1, driver), 2)
    driver.settle()


def at_the_scene(rival_count: int, *ids: str) -> Route:
    return then(partial(scene, 4, rival_count), "scene", *ids)


STORY_GALLERY: dict[str, Route] = {
    "story-empty": then(partial(party, 2), "scene"),
    "story-scene": at_the_scene(2),
    "story-face": at_the_scene(1, "face"),
    "story-places": at_the_scene(1, "places"),
    "story-rival": at_the_scene(1, "add_rival"),
    "story-things": at_the_scene(1, "things"),
    "story-load": at_the_scene(1, "load", "confirm_show"),
    "story-chat": at_the_scene(1, "chat"),
    "story-new-contest": at_the_scene(1, "contest"),
    "story-entries": then(partial(contest, 6, 3, 0), "game_master", "contest"),
    "story-contest": partial(contest, 4, 2, 1),
    "story-contest-full": partial(contest, 6, 3, 2),
    "story-pot": then(partial(contest, 6, 3, 2), "award"),
    "story-lanes": partial(in_a_round, 3, 2, "giants"),
    "story-lanes-full": partial(in_a_round, 6, 3, "vaults"),
    "story-caught": caught,
    "story-ruling": then(caught, "rule"),
    "story-plea": then(caught, "rule", "talk"),
    "story-found-out": found_out,
    "story-card": then(after_a_round, "to_table", "purse_0"),
    "story-real-dice": then(after_a_round, "to_table", "game_master", "real_dice"),
    "story-check-in": then(after_a_round, "check_in"),
    "story-cash-out": then(after_a_round, "cash_out"),
}
