"""The regulars' scenes between nights. Each is a function that gives the speech and the answers."""

from play.run.content.patrons import encounters, stories

GIFT = encounters.gift
SCENES = {scene.id: scene for scene in (*stories.SCENES, *encounters.SCENES)}
