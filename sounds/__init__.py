"""The sound effects and the tunes, as OGG files, and the bank that plays them."""
