"""A driver that plays the real scenes, and a route to every screen. `tools.shots` pictures them."""
