"""What a party has the table show and say."""

from play.party.coins import rounded
from play.party.standing import Player, Standing
from play.party.state import Party
from play.round import Round
from rules.catalogue import GAMES
from rules.machine import Choose, Roll
from scenes.party.game_master import GameMaster
from scenes.table.narrator import Narrator
from scenes.table.status import Played, Seat, Stat, TableStatus
from sprites.theme import SEATS
from words.common.numbers import amount, signed
from words.party import scene as scene_words
from words.party import story
from words.party import table as words


def party_status(gm: GameMaster, now: Standing, asked: Player | None, in_round: bool = False) -> TableStatus:
    house = rounded(now.house, now.coin)
    lit = asked.id if asked else None
    sums = [Stat(f"purse_{p.id}", p.name, p.gold, SEATS[p.colour], p.id == lit) for p in now.members]
    if now.bank is None:
        sums.append(Stat("house", words.HOUSE, signed(house)))
    else:
        sums.append(Stat("bank", words.BANK, amount(rounded(now.bank, now.coin))))
    asked = None if lit is None else now.player(lit)
    return TableStatus(
        sums=tuple(sums),
        purse=asked.means if asked else 0,
        hoard=max(0, house),
        last_bet=asked.wager or asked.last_bet if asked else 1,
        heading=asked.name if asked else "",
        colour=SEATS[asked.colour] if asked else None,
        seats=tuple(_seat(gm, player, now, in_round) for player in now.seated),
        summary=() if in_round else tuple(_played(p, p.public_round) for p in now.seated if p.public_round),
        summary_title=words.summary_title(now),
        twist=_plate(now, in_round),
        opponent=now.place.portrait,
        opponent_name=story.dealer(now.place),
    )


def _plate(now: Standing, in_round: bool) -> tuple[str, str] | None:
    if contest := now.contest:
        return scene_words.contest_round(now, contest, in_round), scene_words.contest_standing(now, contest)
    return (now.place.name, scene_words.deals_here(now.place)) if now.place.name else None


def _seat(gm: GameMaster, player: Player, now: Standing, in_round: bool) -> Seat:
    connected = player.id in gm.connected if player.id in gm.on_phones else None
    text = words.in_round(player) if in_round else words.answer(player, now)
    tags = (*words.tags(now, player, in_round), *([words.purse_tag(player)] if player.rival else []))
    portrait = player.rival.portrait if player.rival else ""
    return Seat(player.id, player.name, SEATS[player.colour], player.stake, text, connected, tags, portrait)


def _played(player: Player, round_: Round) -> Played:
    rolled = words.rolled(round_, with_house=not GAMES[round_.game].one_house_roll)
    return Played(
        player.name, SEATS[player.colour], words.staked(round_), rolled, words.outcome(round_), round_.net
    )


class PartyNarrator(Narrator):
    """Names the player in each instruction, check and verdict. With no player, it speaks for the house."""

    def __init__(self, party: Party, player: int | None) -> None:
        self._party, self._player = party, player

    def instruction(self, text: str, round_: Round, player: str) -> str:
        prompt = round_.prompt
        for_everyone = isinstance(prompt, Roll) and prompt.by_house and GAMES[self._party.game].one_house_roll
        if for_everyone or not player:
            return text
        hand = prompt.hand if isinstance(prompt, Choose) and round_.state.bets > 1 else None
        return words.addressed(player, hand, text)

    def watching(self, caught_to: int, roll: int | None) -> str:
        assert self._player is not None
        cheat = self._party.now.player(self._player)
        return words.checking(cheat.name, cheat.check, caught_to, roll)

    def verdict(self, round_: Round) -> str:
        if self._player is None:
            return words.ALL_LOST
        player = self._party.now.player(self._player)
        return words.verdict(self._party.now, player, round_, player.name)
