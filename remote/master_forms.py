"""The story as the game master's link runs it. Nobody else is sent any of this."""

from collections.abc import Iterator
from functools import lru_cache

from play.forecast import game_odds, loaded_odds
from play.party.money import SettleLoans
from play.party.options import BeginEvening
from play.party.seats import Leave, SetSkill
from play.party.sheets import CashOut
from play.party.standing import MOST_RIVALS, Check, Player
from play.party.state import Party
from play.party.story import contests, crooked, places, rulings, scores
from play.party.story.things import AddThing
from play.party.story.values import (
    BONUSES,
    CONTEST_ROUNDS,
    DIFFICULTIES,
    LOADED_FACES,
    LOADED_WEIGHTS,
    PORTRAITS,
    Cheating,
    Load,
    Ruling,
    Temperament,
)
from play.terms import Terms
from remote.forms import Json, choice, form, number, submit, typed
from rules.house import HouseRules
from rules.odds import finish
from rules.touches import MOST_SLEIGHTS
from words.party import powers as power_words
from words.party import rivals as rival_words
from words.party import rulings as ruling_words
from words.party import scene as words
from words.party import sheets as sheet_words
from words.party import story
from words.party.lobby import HIGHEST_BET
from words.party.money import coins
from words.party.standings import NEW_EVENING

_PORTRAITS = [(who, words.portrait(who)) for who in PORTRAITS]


def master_forms(party: Party) -> Iterator[Json]:
    now = party.now
    if now.accused:
        yield _ruling(party, now.accused[0])
    elif now.exposed:
        yield _ruling_on_the_house(party)
    yield _end_contest(party) if now.contest else _new_contest(party)
    yield from (
        _load(party),
        _rivals(party),
        _things(party),
        _place(party),
        _other_places(party),
        _cash_out(party),
    )


def player_forms(party: Party, player: Player) -> Iterator[Json]:
    """What the game master can do for the player that they are acting for."""
    counts, check = range(MOST_SLEIGHTS + 1), player.check or Check()
    fields = [
        number("sleights", power_words.SLEIGHTS, counts, player.sleights),
        number("allowance", power_words.EVERY_EVENING, counts, player.allowance),
        number("check.bonus", power_words.BONUS, BONUSES, check.bonus),
        number("check.difficulty", power_words.DIFFICULTY, DIFFICULTIES, check.difficulty),
    ]
    every = [field["name"] for field in fields]
    buttons = [
        submit(party, power_words.WITH_A_CHECK, SetSkill(player.id, 0, check), *every),
        submit(party, power_words.WITH_NO_CHECK, SetSkill(player.id, 0, None), *every[:2]),
    ]
    yield form("skill", power_words.skill_of(player.name), fields=fields, buttons=buttons)
    if party.now.is_banned(player):
        lift = submit(party, ruling_words.LIFT_BAN, rulings.Sentence(player.id, Ruling.PARDON))
        yield form("ban", ruling_words.BAN, buttons=[lift])


def _ruling(party: Party, player: Player) -> Json:
    now, matter, id_ = party.now, ruling_words.matter(party.now), player.id
    won, may_plead = rulings.winnings(now, player), player.accused and not player.accused.pleaded
    fields = [typed("amount", ruling_words.FINE, rulings.usual_fine(player))]
    fine = rulings.Sentence(id_, Ruling.FINE)
    buttons = [submit(party, ruling_words.FINE, fine, "amount", note=ruling_words.fine_note(now, player))]
    if won:
        forfeit = rulings.Sentence(id_, Ruling.FORFEIT)
        buttons.append(submit(party, ruling_words.FORFEIT, forfeit, note=coins(won, now.coin)))
    buttons.append(
        submit(party, ruling_words.BAN, rulings.Sentence(id_, Ruling.BAN), note=ruling_words.BAN_NOTE)
    )
    if may_plead and player.accused and player.accused.difficulty and player.rival:
        buttons.append(submit(party, ruling_words.ROLL, rulings.Plead(id_), primary=True))
    elif may_plead:
        fields.append(number("difficulty", ruling_words.TO_TALK, DIFFICULTIES, rulings.USUAL_DIFFICULTY))
        buttons.append(submit(party, ruling_words.TALK, rulings.AllowPlea(id_, 1), "difficulty"))
    buttons.append(submit(party, ruling_words.PARDON, rulings.Sentence(id_, Ruling.PARDON)))
    return form("ruling", matter.title, matter.text, fields, buttons, urgent=True)


def _ruling_on_the_house(party: Party) -> Json:
    matter, lost = ruling_words.matter(party.now), ruling_words.refund(party.now)
    refund = submit(party, ruling_words.REFUND, crooked.ReplaceDie(True), note=lost)
    replace = submit(party, ruling_words.REPLACE, crooked.ReplaceDie(False), note=ruling_words.REPLACE_NOTE)
    return form("ruling", matter.title, matter.text, buttons=[*[refund] * bool(lost), replace], urgent=True)


def _new_contest(party: Party) -> Json:
    now = party.now
    prizes = [(None, words.NO_PRIZE), *((thing.id, thing.name) for thing in now.things)]
    fields = [
        typed("amount", words.BUY_IN, contests.usual_buy_in(now)),
        number("rounds", words.ROUNDS, CONTEST_ROUNDS, contests.USUAL_ROUNDS),
        typed("most", HIGHEST_BET, now.rules.most or contests.usual_buy_in(now)),
        choice("prize", words.PRIZE, prizes, None),
    ]
    begin = submit(party, words.BEGIN, contests.OpenContest(0, 1), "amount", "rounds", "most", "prize")
    return form("contest", words.CONTEST, fields=fields, buttons=[begin])


def _end_contest(party: Party) -> Json:
    now, decided = party.now, scores.decided(party.now)
    buttons = [submit(party, words.CALL_OFF, contests.EndContest(False), note=words.CALL_OFF_NOTE)]
    if scores.rounds_begun(now):
        award = contests.EndContest(True)
        buttons.append(submit(party, words.AWARD, award, note=words.award_to(now), primary=decided))
    return form("end_contest", words.CONTEST, buttons=buttons, urgent=decided)


def _load(party: Party) -> Json:
    now, load = party.now, party.now.load or Load()
    fields = [
        number("load.face", words.FAVOURS, LOADED_FACES, load.face),
        number("load.weight", words.WEIGHT, LOADED_WEIGHTS, load.weight),
        number("load.difficulty", words.TO_FIND, DIFFICULTIES, load.difficulty),
    ]
    buttons = [submit(party, words.LOAD_IT, crooked.LoadDie(load), *(field["name"] for field in fields))]
    text = f"{words.IS_HONEST}. {words.FAVOURS_MEANING}"
    if now.load:
        buttons.insert(0, submit(party, words.HONEST, crooked.LoadDie(None)))
        effect = words.NO_LOAD_ON_REAL if now.real_dice.house else _effect(now.game, now.rules.house, load)
        text = f"{words.IS_LOADED}. {effect}"
    return form("load", words.LOAD, text, fields, buttons) | {"stays_open": True}


@lru_cache(maxsize=4)
def _effect(game: str, rules: HouseRules, load: Load) -> str:
    fair, loaded = (
        finish(game_odds(game, Terms(rules))),
        finish(loaded_odds(game, Terms(rules), load.weight_of)),
    )
    return words.loaded_odds(game, load, fair.expected, loaded.expected)


def _rivals(party: Party) -> Json:
    now, seat = party.now, rival_words.suggestion(party.now)
    buttons = [submit(party, rival_words.send_away(rival.name), Leave(rival.id)) for rival in now.rivals]
    if len(now.rivals) == MOST_RIVALS:
        return form("rivals", rival_words.RIVALS, buttons=buttons)
    fields = [
        typed("name", rival_words.NAME, seat.name),
        typed("amount", rival_words.PURSE, seat.gold),
        choice(
            "rival.temperament",
            rival_words.TEMPERAMENT,
            ((each, each.title()) for each in Temperament),
            seat.rival.temperament,
        ),
        choice(
            "rival.cheating", rival_words.CHEATS, ((each, each.title()) for each in Cheating), Cheating.NEVER
        ),
        choice("rival.portrait", words.FACE, _PORTRAITS, seat.rival.portrait),
    ]
    add = submit(party, rival_words.SEAT, seat, *(field["name"] for field in fields))
    return form("rivals", rival_words.RIVALS, rival_words.MEANING, fields, [add, *buttons])


def _things(party: Party) -> Json:
    now = party.now
    owners = [(None, words.THE_HOUSE), *((player.id, player.name) for player in now.seated)]
    fields = [
        typed("name", words.NAME_THING),
        typed("amount", words.WORTH),
        choice("owner", words.OWNER, owners, None),
    ]
    add = submit(party, words.ADD_THING, AddThing(words.THING, 1, None), "name", "amount", "owner")
    text = " ".join(f"{thing.name}: {words.about_thing(now, thing)}." for thing in now.things)
    return form("things", words.THINGS, text or words.THINGS_MEANING, fields, [add])


def _place(party: Party) -> Json:
    place = party.now.place
    fields = [
        typed("name", words.TAVERN, place.name),
        typed("dealer", words.DEALER, place.dealer),
        choice("portrait", words.FACE, _PORTRAITS, place.portrait),
    ]
    rename = submit(
        party, words.KEEP_NAMES, places.NamePlace("", "", place.portrait), "name", "dealer", "portrait"
    )
    return form("place", words.THIS_PLACE, fields=fields, buttons=[rename])


def _other_places(party: Party) -> Json:
    buttons = [
        submit(party, story.tavern(kept.place), places.GoToPlace(kept.place.id), note=words.about_place(kept))
        for kept in party.now.other_places
    ]
    buttons.append(submit(party, words.NEW_PLACE, places.AddPlace(words.NEW_PLACE), "name"))
    return form("places", words.PLACES, words.PLACES_MEANING, [typed("name", words.NEW_PLACE)], buttons)


def _cash_out(party: Party) -> Json:
    now = party.now
    if now.cashed_out:
        buttons = [submit(party, NEW_EVENING.yes, BeginEvening())]
    else:
        buttons = [submit(party, sheet_words.SETTLE, SettleLoans())] * bool(now.loans)
        buttons.append(submit(party, sheet_words.END, CashOut()))
    text = "\n".join(sheet_words.whole_sheet(now, player) for player in sheet_words.who_cashes_out(now))
    return form("cash_out", sheet_words.CASH_OUT, text, buttons=buttons) | {"stays_open": True}
