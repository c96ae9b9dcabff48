"""How a contest stands."""

from play.party.coins import rounded
from play.party.standing import Player, Standing


def results(now: Standing) -> dict[Player, int]:
    """What each entrant has won since buying in, best first. One who has left or is banned is out of it."""
    entrants = [(now.player(each.player), each) for each in now.contest.entrants] if now.contest else []
    won = {
        player: rounded(player.score - entrant.won_before, now.coin)
        for player, entrant in entrants
        if player.seated and not now.is_banned(player)
    }
    return dict(sorted(won.items(), key=lambda pair: -pair[1]))


def leaders(now: Standing) -> list[Player]:
    won = results(now)
    return [player for player, gold in won.items() if gold == max(won.values())]


def rounds_begun(now: Standing) -> int:
    return now.number - now.contest.after_round if now.contest else 0


def decided(now: Standing) -> bool:
    """Its rounds have been played, and no tie for first place calls for another."""
    if now.contest is None or now.playing or now.halted:
        return False
    return rounds_begun(now) >= now.contest.rounds and len(leaders(now)) <= 1
