"""The synthesiser and the tunes that `tools.bake_sounds` records."""
