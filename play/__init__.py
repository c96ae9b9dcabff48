"""Rounds, purses and free play, which the run and the party build on: pure, and counted in gold."""
