"""The sound effects and the tune, as OGG files, and the bank that plays them."""
