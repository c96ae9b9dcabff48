"""Controllers that turn the player's input into bets, throws and sleights."""
