"""Each game's stage."""

from scenes.giant import GiantStage
from scenes.pickpocket import PickpocketStage
from scenes.table.acting.stage import Stage
from scenes.vault import VaultStage

STAGES: dict[str, type[Stage]] = {"vaults": VaultStage, "giants": GiantStage, "pickpocket": PickpocketStage}
