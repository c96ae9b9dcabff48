"""What the coming throw could bring, found by asking the game itself."""

from itertools import product

from rules.machine import Faces, HandRolled, HouseRolled, Kind, Roll, State
from rules.odds import mix
from rules.ratio import Ratio
from rules.sleights import WithSleights


def example(start: State, kind: Kind) -> tuple[int, Faces] | None:
    """A house roll and a hand that come to this outcome, if any can under these rules."""
    prompt = start.prompt()
    assert isinstance(prompt, Roll)
    for number in sorted(prompt.dice[0].rolls, key=lambda face: abs(face - 6)):
        state = start.after(number)[0]
        if state.number is None:
            if start.judge((number,)).kind is kind:
                return number, ()
            continue
        for faces in sorted(
            product(range(1, 7), repeat=2), key=lambda f: abs(sum(f) - number) * 9 + abs(f[1] - f[0] - 1)
        ):
            if state.judge(faces).kind is kind:
                return number, faces
    return None


def chances(state: State) -> dict[Kind, Ratio]:
    """The chance of each outcome of the house's next die, or of the player's next hand, untouched."""
    weights = _weights(state.game if isinstance(state, WithSleights) else state)
    total = sum(weights.values())
    return {kind: Ratio.of(weight, total) for kind, weight in weights.items()}


def _weights(state: State) -> dict[Kind, int]:
    prompt = state.prompt()
    assert isinstance(prompt, Roll)
    parts = []
    for face in prompt.dice[0].rolls:
        later, events = state.after(face)
        kinds = [e.outcome.kind for e in events if isinstance(e, HouseRolled | HandRolled)]
        parts.append((1, {kinds[0]: 1} if kinds else _weights(later)))
    return mix(parts)
