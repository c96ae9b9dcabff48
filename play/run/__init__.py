"""Seven Nights, the arcade run: nights, charms, twists and bosses."""
