"""The three games as pure state machines, counted in stakes, and their exact odds."""
