"""Each game's words: a module a game, gathered here."""

from words.games import giants, pickpocket, vaults

CREDIT = "Games invented by Jerry Holkins of Penny Arcade"

GAME_WORDS = {"vaults": vaults.WORDS, "giants": giants.WORDS, "pickpocket": pickpocket.WORDS}
OUTCOMES = {kind: outcome for words in GAME_WORDS.values() for kind, outcome in words.outcomes.items()}
ROWS = {key: name for words in GAME_WORDS.values() for key, name in words.rows.items()}
CHOICES = {choice: name for words in GAME_WORDS.values() for choice, name in words.choices.items()}
