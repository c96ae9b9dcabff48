"""Purses, rounds, the arcade run and the party: pure, and counted in gold."""
