"""The game master's table: players, their ledger, and corrections."""
