"""The routes to a party's screens."""

from dataclasses import replace
from functools import partial

from play.party import bets, corrections, money, options, seats
from play.party.apply import apply
from play.party.command import MASTER, Command
from play.party.ledger import Action
from play.party.moves import Decide, Show, Throw
from play.party.options import BeginEvening
from play.party.standing import Check, Player
from play.party.state import Party
from play.real_dice import RealDice
from remote.invitation import SeatKey, new_secret
from rules.house import PUBLISHED
from rules.machine import Choose, Reach
from tools.gallery.driver import Driver
from tools.gallery.routes import Route, then

PLAYERS = {"Zoë": 30, "Brother Aldous": 120, "Krag": 8, "Wren": 45, "Ilsabet the Unready": 2500, "Pip": 60}


def party(players: int, driver: Driver) -> Party:
    """Make a party of this many players, and stop in its lobby."""
    driver.press("party", "new_party")
    driver.type("The Tuesday Table")
    made = driver.context.store.parties.documents[driver.context.profile.last_party].value
    for name, gold in list(PLAYERS.items())[:players]:
        apply(made, MASTER, seats.Join(name, gold))
    driver.settle()
    return made


def party_round(players: int, driver: Driver) -> None:
    party(players, driver)
    driver.press("to_table")
    driver.stack(6, 4, 4)
    driver.press(*["bet"] * players, "house_rolls", "roll")


def play_round(made: Party, bet: int = 5) -> None:
    """Play a round without the window. Everyone takes the first option, and lets the dice lie."""
    for player in made.now.unanswered:
        apply(made, MASTER, bets.Answer(player.id, min(bet, player.gold)))
    apply(made, MASTER, bets.Begin())
    while playing := made.now.playing:
        apply(made, MASTER, safe_move(playing[0]))


def safe_move(player: Player) -> Command:
    assert player.round is not None
    prompt = player.round.prompt
    if player.cup or isinstance(prompt, Reach):
        return Show(player.id)
    return Decide(player.id, prompt.options[0].choice) if isinstance(prompt, Choose) else Throw(player.id)


def campaign(players: int, game: str, driver: Driver) -> None:
    made = party(players, driver)
    made.chance.seed, (first, second, *_) = 11, made.now.players
    apply(made, MASTER, options.ChangeGame(game))
    apply(made, MASTER, money.SetBank(5000))
    for number in range(6):
        play_round(made, 2)
        if number == 2:
            apply(made, MASTER, BeginEvening())
            apply(made, MASTER, money.Pay(Action.LOAN, second.id, first.id, 25, "for the ferry"))
    apply(made, MASTER, corrections.ChangeBet(second.id, 3))
    driver.settle()


def skilled(driver: Driver) -> None:
    made = party(3, driver)
    apply(made, MASTER, seats.SetSkill(made.now.players[0].id, 3, Check(5, 15)))
    driver.settle()


def reaching(driver: Driver) -> None:
    skilled(driver)
    driver.press("to_table", "bet", "bet", "bet")
    driver.stack(7, 2, 4)
    driver.press("house_rolls", "roll")


def real_dice(typed: str, driver: Driver) -> None:
    made = party(4, driver)
    apply(made, MASTER, options.SetRules(PUBLISHED.but(split="keep")))
    apply(made, MASTER, options.SetRealDice(RealDice(players=True)))
    driver.press("to_table", "bet", "bet", "bet", "bet")
    driver.stack(7)
    driver.press("house_rolls")
    driver.type("34")
    driver.settle()
    driver.press("split")
    driver.type(typed, enter=False)


def on_phones(game: str, driver: Driver) -> None:
    """Five of six players have phones. Some have thrown, and one is still looking under the cup."""
    made = party(6, driver)
    players = made.now.players
    apply(made, MASTER, options.ChangeGame(game))
    apply(made, MASTER, seats.SetSkill(players[2].id, 2, None))
    driver.press("invite", "done", "to_table")
    host = driver.context.host
    assert host is not None
    keys = tuple(SeatKey(player.id, new_secret()) for player in players[1:])
    host.seating.change(replace(host.invitation, seats=keys))
    driver.stack(*([4, 7, 2, 5, 3, 6] if game == "vaults" else [6]), 4, 5, 2, 1, 3, 3, 5, 6)
    for player in players:
        apply(made, MASTER, bets.Answer(player.id, 5))
    apply(made, MASTER, bets.Begin())
    for player in players[1:5]:
        apply(made, MASTER, Throw(player.id))
    for player in players[1:4]:
        apply(made, MASTER, Show(player.id))
    driver.wait(8)


def in_lobby(players: int, *ids: str) -> Route:
    return then(partial(party, players), *ids)


PARTY_GALLERY: dict[str, Route] = {
    "parties": then(None, "party"),
    "party-import": then(None, "party", "import"),
    "party-list": in_lobby(2, "back"),
    "party-lobby": in_lobby(4),
    "party-player": then(skilled, "seat_0"),
    "party-purse": in_lobby(2, "seat_1", "set_purse", "key_plus", "key_3", "key_gp"),
    "party-payment": in_lobby(6, "seat_1", "move_gold"),
    "party-unseat": in_lobby(5, "seat_4", "leave_table"),
    "party-skill": then(skilled, "seat_0", "skill"),
    "party-odds": then(skilled, "house_rules", "giants", "giants"),
    "party-coin": in_lobby(2, "coin"),
    "party-limits": in_lobby(2, "limits"),
    "party-files": in_lobby(2, "this_party"),
    "party-exported": in_lobby(2, "this_party", "export"),
    "party-invite": in_lobby(6, "invite"),
    "party-invite-options": in_lobby(2, "invite", "options"),
    "party-invite-online": in_lobby(2, "invite", "options", "online"),
    "party-lanes": partial(on_phones, "giants"),
    "party-lanes-vaults": partial(on_phones, "vaults"),
    "party-bet": in_lobby(6, "to_table", "bet", "sit_out"),
    "party-bets-in": in_lobby(2, "to_table", "bet", "bet"),
    "party-throw": partial(party_round, 4),
    "party-summary": then(partial(campaign, 4, "giants"), "to_table"),
    "party-summary-vaults": then(partial(campaign, 6, "vaults"), "to_table"),
    "party-sleight": reaching,
    "party-real-dice": partial(real_dice, "5"),
    "party-refused": partial(real_dice, "561"),
    "party-powers": then(partial(party_round, 2), "game_master"),
    "party-correct": then(partial(party_round, 2), "seat_0"),
    "party-correct-late": then(
        partial(campaign, 4, "vaults"), "to_table", "bet", "game_master", "correct", "seat_0"
    ),
    "party-face": then(partial(party_round, 2), "game_master", "house_die"),
    "party-ledger": then(partial(campaign, 4, "giants"), "ledger"),
    "party-details": then(partial(campaign, 4, "giants"), "ledger", "line_1"),
    "party-standings": then(partial(campaign, 6, "giants"), "standings"),
    "party-recap": then(partial(campaign, 6, "pickpocket"), "standings", "recap"),
}
