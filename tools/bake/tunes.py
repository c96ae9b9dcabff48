"""The four tunes. Each is mixed on a circle, so the tails of its last notes lie under its first."""

from collections.abc import Iterator

from tools.bake.synth import (
    Wave,
    bell,
    between,
    drum,
    eased,
    knock,
    lute,
    noise,
    spaced,
    together,
    voice,
    whoosh,
)

Parts = list[tuple[float, Wave]]

EIGHTH = 0.27
CHORDS = (50, 48, 50, 45, 53, 48, 43, 50, 53, 48, 50, 45, 46, 48, 45, 50)
MINOR = (50, 45)
MELODY = (
    "69 . 74 74 . 76", "72 . 67 64 . 67", "69 . 74 77 76 74", "76 . . 69 . .",
    "72 . 77 77 . 76", "76 74 72 67 . 72", "71 . 74 71 69 67", "69 . . 62 . .",
    "77 . 81 79 . 77", "76 . 79 76 74 72", "74 76 77 76 . 74", "72 . 69 64 . .",
    "70 . 74 77 . 74", "72 . 76 79 77 76", "76 . 72 69 . 72", "74 . . . . .",
)  # fmt: skip
BOSS_CHORDS = (38, 38, 39, 38, 43, 46, 45, 45, 38, 41, 39, 38)
BOSS_MINOR = (38, 43)
BOSS_MELODY = (
    "62 . . . 65 . 64 62", "57 . . . . . 57 57", "63 . . . 67 . 65 63", "62 . . . . . . .",
    "67 . . . 70 . 69 67", "65 . . . 62 . 65 .", "64 . . . 61 . 64 .", "69 . . . . . 57 61",
    "62 . 65 . 69 . . .", "72 . . . 69 . 65 .", "67 . . . 63 . 58 .", "62 . . . . . 57 .",
)  # fmt: skip
DAWN_CHORDS = (50, 55, 47, 57, 55, 50, 52, 57)
DAWN_MINOR = (47, 52)
DAWN_MELODY = (
    "78 . . 81", "83 . . .", "78 . 76 74", "76 . . .", "74 . 79 83", "81 . . 78", "79 . 78 74", "76 . . .",
)  # fmt: skip


def _notes(bar: str) -> Iterator[tuple[int, int, int]]:
    """Each note's beat, its pitch, and the beats that it is held for."""
    notes = bar.split()
    beats = [beat for beat, note in enumerate(notes) if note != "."]
    for beat, end in zip(beats, [*beats[1:], len(notes)], strict=True):
        yield beat, int(notes[beat]), end - beat


def _hearth(length: float, sparks: int) -> Parts:
    return [
        (between(0, length), knock(between(1500, 4000), 0.003) * between(0.004, 0.03)) for _ in range(sparks)
    ]


def _murmur(length: float, voices: int) -> Parts:
    return [(between(0, length), whoosh(between(0.3, 0.9), between(220, 520)) * 0.025) for _ in range(voices)]


def _in_the_room(parts: Parts, length: float) -> Wave:
    dry = together((0, noise(length, 130, 1.6) * 0.035), *parts, loop=length)
    echoes = ((0.043, 0.22), (0.097, 0.16), (0.171, 0.11), (0.283, 0.06))
    return together((0, dry), *((delay, dry * level) for delay, level in echoes), loop=length)


def _bowed(note: int, seconds: float, harmonics: int) -> Wave:
    return eased(voice(note, note, seconds, harmonics, 0.003, 4.6), seconds * 0.35)


def calm() -> Wave:
    """A slow jig in D, twice through, over a hearth and a murmuring room."""
    parts: Parts = []
    bars = 2 * len(CHORDS)
    for bar in range(bars):
        start, root = bar * 6 * EIGHTH, CHORDS[bar % len(CHORDS)]
        third = 15 if root in MINOR else 16
        for beat, step in enumerate((0, 7, 12, third, 12, 7)):
            parts.append(
                (start + beat * EIGHTH + between(0, 0.012), lute(root + step, 1.4) * (0.24 if beat else 0.45))
            )
        parts += [(start, drum(38) * 0.2), (start + 3 * EIGHTH, drum(43, 0.2) * 0.09)]
        for beat, note, held in _notes(MELODY[bar % len(MELODY)]):
            flute = voice(note, note, held * EIGHTH * 1.1, 3) * 0.26
            parts.append((start + beat * EIGHTH, lute(note, 1.4) * 0.42 if bar < len(CHORDS) else flute))
    length = bars * 6 * EIGHTH
    return _in_the_room(parts + _hearth(length, 220) + _murmur(length, 120), length)


def short() -> Wave:
    """A heartbeat and a clock in a hushed room, under a line that creeps up and never resolves."""
    beat, creep = 0.625, (69, 70, 69, 70, 72, 73, 74, 75, 73, 70)
    parts: Parts = []
    for bar, note in enumerate(creep):
        start = bar * 4 * beat
        parts += [(start, _bowed(38, 6 * beat, 10) * 0.2), (start, _bowed(note, 5.5 * beat, 5) * 0.12)]
        for count in range(4):
            at = start + count * beat
            # The knock carries the beat on a speaker too small for the drum.
            thump = together((0, drum(36, 0.24)), (0, knock(190, 0.02) * 0.4))
            parts += [(at, thump * 0.6), (at + 0.19, thump * 0.38)]
            parts.append((at + beat / 2, knock(1500 if count % 2 else 1900, 0.005) * 0.08))
            parts += [(at + half * beat / 2, lute(note - 12 if half else 50, 0.3) * 0.2) for half in (0, 1)]
    length = len(creep) * 4 * beat
    return _in_the_room(parts + _hearth(length, 60), length)


def boss() -> Wave:
    """A heavy march in D minor with a flattened second: low horns, and then the lute an octave above."""
    eighth, bars = 0.25, 2 * len(BOSS_CHORDS)
    parts: Parts = []
    for bar in range(bars):
        again, place = divmod(bar, len(BOSS_CHORDS))
        start, root = bar * 8 * eighth, BOSS_CHORDS[place]
        third = 15 if root in BOSS_MINOR else 16
        for beat, step in ((0, 0), (3, 0), (4, 7), (6, 0)):
            parts.append((start + beat * eighth, voice(root + step, root + step, 0.42, 14) * 0.34))
        for beat in (2, 6):
            chord = spaced(0.014, [lute(root + step, 0.6) for step in (12, third, 19)])
            parts += [(start + beat * eighth, chord * 0.2), (start + beat * eighth, knock(420, 0.02) * 0.12)]
        parts += [
            (start + beat * eighth, drum(33, 0.5) * hit) for beat, hit in ((0, 0.55), (4, 0.4), (7, 0.2))
        ]
        if place % 4 == 0:
            parts.append((start, bell(root + 24, 3.5) * 0.14))
        for beat, note, held in _notes(BOSS_MELODY[place]):
            parts.append((start + beat * eighth, voice(note - 12, note - 12, held * eighth * 1.1, 9) * 0.24))
            horn = voice(note, note, held * eighth * 1.1, 6) * 0.26
            parts.append((start + beat * eighth, lute(note + 12, 1.2) * 0.4 if again else horn))
    length = bars * 8 * eighth
    return _in_the_room(parts + _hearth(length, 150), length)


def dawn() -> Wave:
    """A few high notes in D major over an empty room, and the first birds."""
    beat = 1.0
    length = len(DAWN_CHORDS) * 4 * beat
    parts: Parts = []
    for bar, root in enumerate(DAWN_CHORDS):
        start, third = bar * 4 * beat, 15 if root in DAWN_MINOR else 16
        parts.append((start, spaced(beat / 2, [lute(root + step, 2) for step in (0, 7, third)]) * 0.3))
        parts += [(start, _bowed(root + step, 6 * beat, 2) * 0.07) for step in (12, 19)]
        for count, note, held in _notes(DAWN_MELODY[bar]):
            parts.append((start + count * beat, _bowed(note, held * beat * 1.1, 2) * 0.14))
            parts.append((start + count * beat, lute(note, 1.6) * 0.2))
        song = [voice(between(98, 102), between(102, 107), 0.07, 1) for _ in range(2 + bar % 3)]
        parts.append((start + between(1.5, 3.5), spaced(0.11, song) * 0.04))
    return _in_the_room(parts + _hearth(length, 20), length)
