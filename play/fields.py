"""Types for saved fields. Each carries the test that a loaded value has to pass."""

from typing import Annotated

from rules.catalogue import GAMES

Count = Annotated[int, lambda number: number >= 0]
Positive = Annotated[int, lambda number: number > 0]
Percent = Annotated[int, lambda number: 0 <= number <= 100]
GameName = Annotated[str, lambda name: name in GAMES]
