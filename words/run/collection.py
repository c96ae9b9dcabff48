"""The collection, and feats as they are done."""

from collections.abc import Sequence

from play.run.content.characters import character_for
from play.run.feats import Feat
from words.common.numbers import listed
from words.games.outcomes import source_name

TITLE = "Collection"
CHARACTERS = "People"
CHARACTER = "Character"
FEATS = "Feats"
LOCKED = "Locked"
NOT_MET, ABOUT_NOT_MET = "Not yet met", "It is out there. Play on, and you will come across it."
DRINKS, REGULAR = "Drinks", "Regular"
DONE = "Done"
NOT_DONE = "Not yet done"
FROM_NEXT_RUN = "Yours from your next run on."


def found(count: int, of: int) -> str:
    return f"{count} of {of}"


def hint(feat: Feat) -> str:
    return f"{feat.name}: {feat.text}"


def unlocks(feats: Sequence[Feat]) -> str:
    names = [character_for(feat.character).name for feat in feats if feat.character]
    names += [source_name(id_) for feat in feats for id_ in feat.wares]
    if not names:
        return "Its own reward"
    return f"Unlocks {listed(names, 'and') if len(names) <= 3 else f'{names[0]} and {len(names) - 1} more'}"


def feat_in_full(feat: Feat) -> str:
    return f"{feat.text} {unlocks([feat])}."


def new_feats(feats: Sequence[Feat]) -> str:
    return f"New feat: {feats[0].name}" if len(feats) == 1 else f"{len(feats)} new feats"


def feat_done(feat: Feat) -> str:
    return f"{feat.text} {FROM_NEXT_RUN}" if feat.wares or feat.character else feat.text
