"""Synthesise every sound into `sounds/`: `python -m tools.bake_sounds`."""

import numpy as np
import soundfile

from tools import ROOT
from tools.synth import (
    RATE,
    Wave,
    between,
    chime,
    drum,
    knock,
    lute,
    noise,
    pitch,
    spaced,
    together,
    voice,
    whoosh,
)

EIGHTH = 0.27
CHORDS = (50, 48, 50, 45, 53, 48, 43, 50, 53, 48, 50, 45, 46, 48, 45, 50)
COUNT_NOTES = (69, 71, 74, 76, 78, 81, 83, 86)
MINOR = (50, 45)
MELODY = (
    "69 . 74 74 . 76", "72 . 67 64 . 67", "69 . 74 77 76 74", "76 . . 69 . .",
    "72 . 77 77 . 76", "76 74 72 67 . 72", "71 . 74 71 69 67", "69 . . 62 . .",
    "77 . 81 79 . 77", "76 . 79 76 74 72", "74 76 77 76 . 74", "72 . 69 64 . .",
    "70 . 74 77 . 74", "72 . 76 79 77 76", "76 . 72 69 . 72", "74 . . . . .",
)  # fmt: skip


def tune() -> Wave:
    """A slow jig in D, twice through, over a hearth and a murmuring room."""
    parts: list[tuple[float, Wave]] = []
    bars = 2 * len(CHORDS)
    for bar in range(bars):
        start, root = bar * 6 * EIGHTH, CHORDS[bar % len(CHORDS)]
        third = 15 if root in MINOR else 16
        for beat, step in enumerate((0, 7, 12, third, 12, 7)):
            parts.append(
                (start + beat * EIGHTH + between(0, 0.012), lute(root + step, 1.4) * (0.24 if beat else 0.45))
            )
        parts += [(start, drum(38) * 0.2), (start + 3 * EIGHTH, drum(43, 0.2) * 0.09)]
        notes = MELODY[bar % len(MELODY)].split()
        for beat, note in enumerate(notes):
            if note != ".":
                held = next((n for n, later in enumerate(notes[beat + 1 :], 1) if later != "."), 6 - beat)
                flute = voice(int(note), int(note), held * EIGHTH * 1.1, 3) * 0.26
                parts.append(
                    (start + beat * EIGHTH, lute(int(note), 1.4) * 0.42 if bar < len(CHORDS) else flute)
                )
    length = bars * 6 * EIGHTH
    parts += [
        (between(0, length), knock(between(1500, 4000), 0.003) * between(0.004, 0.03)) for _ in range(220)
    ]
    parts += [(between(0, length), whoosh(between(0.3, 0.9), between(220, 520)) * 0.025) for _ in range(120)]
    dry = together((0, noise(length, 130, 1.6) * 0.035), *parts, loop=length)
    echoes = ((0.043, 0.22), (0.097, 0.16), (0.171, 0.11), (0.283, 0.06))
    return together((0, dry), *((delay, dry * level) for delay, level in echoes), loop=length)


def coins(count: int, seconds: float) -> Wave:
    return together(
        *((between(0, seconds), chime(between(2600, 4300), 0.05) * between(0.4, 1)) for _ in range(count))
    )


def strum(gap: float, *notes: int) -> Wave:
    return spaced(gap, [lute(note, 0.9) for note in notes])


def horns(gap: float, last: float, *notes: int) -> Wave:
    lengths = [gap * 1.1] * (len(notes) - 1) + [last]
    return spaced(
        gap,
        [voice(n, n, s, 9) + voice(n - 5, n - 5, s, 7) * 0.6 for n, s in zip(notes, lengths, strict=True)],
    )


def clatter(count: int, gap: float, frequency: float) -> Wave:
    return spaced(gap, [knock(frequency * between(0.8, 1.25), 0.008) * between(0.5, 1) for _ in range(count)])


def effects() -> dict[str, tuple[float, Wave]]:
    """Each sound with its peak level. `name-2` is a variant of `name`."""
    sounds = {
        "click": (0.25, knock(950, 0.008)),
        "refuse": (0.3, spaced(0.08, [knock(260), knock(200)])),
        "rattle": (0.35, clatter(5, 0.036, 2100)),
        "coins": (0.45, coins(14, 0.45)),
        "win": (0.5, together((0, strum(0.06, 62, 66, 69, 74)), (0.1, coins(5, 0.3) * 0.4))),
        "jackpot": (
            0.65,
            together((0, horns(0.11, 0.6, 62, 66, 69, 74)), (0.25, coins(28, 0.9) * 0.4), (0.33, drum())),
        ),
        "lose": (0.35, strum(0.11, 53, 49)),
        "push": (0.3, strum(0.1, 62, 62)),
        "suspense": (0.5, spaced(0.2, [drum(36, 0.2), drum(33, 0.3) * 0.8])),
        "split": (0.45, together((0, whoosh(0.2, 3000)), (0.1, strum(0.07, 69, 76)))),
        "legendary": (
            0.8,
            together(
                (0, spaced(0.06, [drum(45, 0.15) * 0.5] * 7)),
                (0.4, horns(0.14, 1.0, 62, 62, 69, 67, 74)),
                (0.96, drum(33, 0.9) * 1.4),
                (0.96, whoosh(1.0, 6000) * 0.25),
            ),
        ),
        "charm": (0.4, spaced(0.05, [chime(pitch(note), 0.12) for note in (86, 90, 93, 98)])),
        "tumblers": (0.4, clatter(5, 0.07, 1300)),
        "opened": (
            0.5,
            together(
                (0, knock(300, 0.04)),
                (0.08, voice(50, 58, 0.4, 12, 0.08, 38) * 0.3),
                (0.3, coins(6, 0.3) * 0.4),
            ),
        ),
        "locked": (0.45, spaced(0.09, [chime(310, 0.04), chime(250, 0.06)])),
        "mimic": (
            0.65,
            together(
                (0, voice(40, 33, 0.55, 26, 0.12, 27)), (0.35, knock(420) * 1.2), (0.5, knock(360) * 1.4)
            ),
        ),
        "trap": (0.6, together((0, whoosh(0.1, 5000)), (0.07, chime(1250, 0.13)), (0.07, drum(48, 0.2)))),
        "trapdoor": (0.5, together((0, knock(170, 0.04)), (0.08, voice(88, 64, 0.55, 1) * 0.6))),
        "crowbar": (0.5, together((0, chime(640, 0.12)), (0.12, voice(46, 53, 0.3, 16, 0.1, 44) * 0.4))),
        "leap": (0.25, voice(64, 81, 0.2, 2)),
        "kick": (
            0.7,
            together((0, whoosh(0.18, 700) * 0.6), (0.15, drum(42, 0.3)), (0.2, voice(79, 94, 0.4, 1) * 0.3)),
        ),
        "snake": (0.4, together((0, whoosh(0.7, 6500)), (0, clatter(14, 0.035, 3200) * 0.3))),
        "maw": (
            0.7,
            together(
                (0, voice(36, 41, 0.3, 24, 0.1, 23)), (0.28, knock(330) * 1.4), (0.45, voice(52, 38, 0.2, 4))
            ),
        ),
        "toppled": (
            0.75,
            together(
                (0, voice(48, 36, 0.45, 16, 0.03) * 0.5),
                (0.42, drum(30, 0.7) * 1.4),
                (0.45, clatter(5, 0.06, 400) * 0.4),
            ),
        ),
        "short": (0.4, spaced(0.13, [voice(n, n - 3, 0.12, 14) for n in (45, 43, 41)])),
        "creep": (0.25, strum(0.08, 57, 60, 63)),
        "lift": (
            0.45,
            together(
                (0, chime(3400, 0.02)), (0.06, voice(81, 93, 0.18, 1) * 0.6), (0.2, coins(7, 0.2) * 0.5)
            ),
        ),
        "near": (0.3, voice(52, 57, 0.25, 8)),
        "sap": (
            0.7,
            together(
                (0, whoosh(0.15, 1200) * 0.5),
                (0.13, knock(190, 0.05)),
                (0.3, spaced(0.1, [chime(2400), chime(2900), chime(2400)]) * 0.2),
            ),
        ),
        "watch": (
            0.4,
            together((0, voice(96, 97, 0.16, 1, 0.03, 34)), (0.2, voice(96, 98, 0.4, 1, 0.03, 34))),
        ),
        "dawn": (0.55, spaced(0.55, [chime(294, 0.45), chime(220, 0.5)])),
    }
    for variant in range(1, 5):
        sounds[f"felt-{variant}"] = (0.5, knock(between(190, 290), 0.012))
        sounds[f"wood-{variant}"] = (0.7, knock(between(520, 760), 0.016))
        sounds[f"die-{variant}"] = (0.65, knock(between(1900, 2700), 0.007))
        sounds[f"coin-{variant}"] = (0.3, coins(2, 0.05))
    sounds["sleight"] = (0.4, together((0, whoosh(0.16, 4200) * 0.6), (0.1, knock(2400, 0.005))))
    sounds["unseen"] = (0.35, strum(0.09, 69, 68, 74))
    sounds["caught"] = (
        0.75,
        together((0, drum(36, 0.5)), (0, knock(240, 0.04)), (0.12, horns(0.2, 0.6, 55, 54, 49) * 0.6)),
    )
    for line, note in enumerate(COUNT_NOTES, 1):
        sounds[f"count{line}"] = (
            0.45,
            together((0, lute(note, 0.5)), (0, chime(pitch(note + 12), 0.08) * 0.5)),
        )
    return sounds


def main() -> None:
    for name, (peak, wave) in (effects() | {"tavern": (0.4, tune())}).items():
        wave = wave * peak / np.abs(wave).max()
        if name != "tavern":
            wave = np.pad(wave, 256)  # room for the codec's ripple to die away
        with soundfile.SoundFile(
            ROOT / "sounds" / f"{name}.ogg", "w", RATE, 1, compression_level=0.6
        ) as file:
            for start in range(0, len(wave), RATE):  # libsndfile's encoder overflows on a long block
                file.write(wave[start : start + RATE])


if __name__ == "__main__":
    main()
