"""What makes, measures and ships the game. None of it is installed."""

from pathlib import Path

ROOT = Path(__file__).resolve().parent.parent
