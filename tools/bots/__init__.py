"""Bots that play whole runs through the same code as the window, seeing what a player sees."""

from tools.bots.habits import BOTS, Random
from tools.bots.sensible import Sensible
from tools.bots.steps import act

__all__ = ["BOTS", "Random", "Sensible", "act"]
