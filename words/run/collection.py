"""The collection, and feats as they are done."""

from collections.abc import Sequence

from play.run.characters import character_for
from play.run.charms import charm_for
from play.run.feats import Feat
from words.common.numbers import listed

TITLE = "Collection"
CHARACTERS = "People"
CHARACTER = "Character"
FEATS = "Feats"
LOCKED = "Locked"
DONE = "Done"
NOT_DONE = "Not yet done"
FROM_NEXT_RUN = "Yours from your next run on."


def found(count: int, of: int) -> str:
    return f"{count} of {of}"


def hint(feat: Feat) -> str:
    return f"{feat.name}: {feat.text}"


def unlocks(feats: Sequence[Feat]) -> str:
    names = [character_for(feat.character).name for feat in feats if feat.character]
    names += [charm_for(id_).name for feat in feats for id_ in feat.charms]
    return f"Unlocks {listed(names, 'and') if len(names) <= 3 else f'{names[0]} and {len(names) - 1} more'}"


def feat_in_full(feat: Feat) -> str:
    return f"{feat.text} {unlocks([feat])}."


def new_feats(feats: Sequence[Feat]) -> str:
    return f"New feat: {feats[0].name}" if len(feats) == 1 else f"{len(feats)} new feats"


def feat_done(feat: Feat) -> str:
    return f"{feat.text} {FROM_NEXT_RUN}"
