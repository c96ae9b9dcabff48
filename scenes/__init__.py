"""Every screen of the game, and the frame loop that runs them."""
