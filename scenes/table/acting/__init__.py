"""Animation: a step's events are acted out by the dice, the stage and the opponent."""
