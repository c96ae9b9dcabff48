"""The rules in force as one printable page."""

from html import escape

from play.terms import Terms
from rules.catalogue import GAMES
from rules.house import HouseRules
from words.games import CREDIT, GAME_WORDS, ROWS
from words.games.game import pays
from words.games.lessons import lessons

ODDS = (
    "Odds are to one: the bet comes back, with the odds times the bet. "
    "A push brings back the bet alone. On a d10, 0 means 10."
)
_STYLE = """
@page { margin: 12mm }
body { font: 10pt/1.3 Georgia, serif; color: #22120e; max-width: 186mm; margin: auto }
h1 { font-size: 22pt; text-align: center; margin: 0 0 1mm }
h2 { font-size: 14pt; color: #841e26; border-bottom: 2px solid; margin: 4mm 0 2mm }
ul { columns: 2; list-style: none; margin: 0; padding: 0 }
li { break-inside: avoid; margin-bottom: 1mm }
table { width: 100%; table-layout: fixed; border-collapse: collapse; margin-top: 2mm }
th, td { border: 1px solid #5c3a24; padding: 1mm; text-align: center }
p { text-align: center; margin: 1mm }
"""


def limits(least: int, most: int | None, coin: str) -> str:
    return (
        f"Bets are from {least:,} to {most:,} {coin}."
        if most
        else f"Bets are from {least:,} {coin}, with no limit."
    )


def handout(title: str, rules: HouseRules, least: int, most: int | None, coin: str) -> bytes:
    page = (
        f'<!doctype html><html lang="en"><meta charset="utf-8"><title>{escape(title)}</title>'
        f"<style>{_STYLE}</style><h1>{escape(title)}</h1>"
        f"<p><b>{limits(least, most, coin)}</b></p><p>{ODDS}</p>"
        f"{''.join(_section(game, rules) for game in GAMES)}<p><i>{CREDIT}.</i></p></html>"
    )
    return page.encode()


def _section(game: str, rules: HouseRules) -> str:
    table, cut = Terms(rules).start(game).pay_table(), GAMES[game].cut(rules)
    items = (f"<li><b>{escape(x.title)}.</b> {escape(x.text)}" for x in lessons(game, Terms(rules))[:-1])
    return (
        f"<h2>{GAME_WORDS[game].name}</h2><ul>{''.join(items)}</ul><table>"
        f"<tr>{''.join(f'<th>{ROWS[row.key]}' for row in table)}"
        f"<tr>{''.join(f'<td>{pays(row.odds)}' for row in table)}</table>"
    ) + (
        f"<p>In this game the house keeps {cut}% of a round's net winnings, rounded down.</p>" if cut else ""
    )
