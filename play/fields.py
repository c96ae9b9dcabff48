"""Types for saved fields. Each carries the test that a loaded value has to pass."""

from typing import Annotated

from rules.catalogue import GAMES

SMALLEST_WINDOW = 320

Count = Annotated[int, lambda number: number >= 0]
Positive = Annotated[int, lambda number: number > 0]
Few = Annotated[int, lambda number: 0 <= number <= 999]
"""A count of things that are drawn or stepped through one by one."""
Percent = Annotated[int, lambda number: 0 <= number <= 100]
GameName = Annotated[str, lambda name: name in GAMES]
WindowSize = Annotated[tuple[int, int], lambda size: min(size) >= SMALLEST_WINDOW]
