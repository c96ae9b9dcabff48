"""Synthesise every sound into `sounds/`: `python -m tools.bake_sounds [NAME...]`."""

import sys

import numpy as np
import soundfile

from sounds.bank import Tune
from tools import ROOT
from tools.bake import tunes
from tools.bake.synth import (
    RATE,
    Wave,
    between,
    chime,
    drum,
    eased,
    knock,
    lute,
    noise,
    pitch,
    spaced,
    together,
    voice,
    whoosh,
)

COUNT_NOTES = (69, 71, 74, 76, 78, 81, 83, 86)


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


def crowd(people: int, seconds: float) -> Wave:
    """Voices that rise together, and the breath behind them."""
    notes = [between(46, 66) for _ in range(people)]
    shouts = (
        (
            between(0, 0.14),
            voice(note, note + between(2, 6), seconds * between(0.6, 1), 9, 0.03, between(4, 8)),
        )
        for note in notes
    )
    return together(*((at, shout / people**0.5) for at, shout in shouts), (0, whoosh(seconds, 1100) * 0.8))


def door() -> Wave:
    """A latch, a creak and a slam."""
    creak = voice(55, 63, 0.45, 18, 0.09, 41) * 0.25
    return together(
        (0, clatter(2, 0.05, 1400) * 0.4), (0.08, creak), (0.55, knock(150, 0.05)), (0.55, drum(34))
    )


def staged() -> dict[str, tuple[float, Wave]]:
    """The sounds of entrances and endings."""
    steps = [
        together((0, drum(35, 0.25)), (0, knock(210 + 30 * (n % 2), 0.025))) * (0.4 + n / 6) for n in range(4)
    ]
    sparks = [(between(0.3, 2.4), knock(between(1200, 4500), 0.003) * between(0.1, 0.5)) for _ in range(70)]
    fire = together(
        (0, whoosh(0.14, 4500) * 0.6),
        (0.12, eased(noise(2.5, 320, 1.5), 0.3, 1.9)),
        (0.2, whoosh(2.2, 2600) * 0.2),
        *sparks,
    )
    bucket = together(
        *((at, chime(410, 0.07) * hit) for at, hit in ((0, 0.7), (0.22, 0.45), (0.36, 0.3), (0.45, 0.2)))
    )
    drips = [
        (at + echo, eased(voice(note, note + 12, 0.06, 1)) * level)
        for at, note in ((2.0, 81), (2.55, 85), (3.2, 79))
        for echo, level in ((0, 0.6), (0.17, 0.18))
    ]
    sparkle = spaced(0.08, [chime(pitch(note), 0.2) for note in (74, 78, 81, 86, 90)])
    return {
        "entrance": (0.75, together((0, door()), (0.95, spaced(0.36, steps)))),
        "burn": (0.6, fire),
        "cellar": (0.65, together((0, door()), (1.05, bucket), (1.1, whoosh(0.5, 1100) * 0.3), *drips)),
        "shave": (0.35, eased(noise(0.3, 2600), 0.05, 0.2)),
        "snuff": (0.25, together((0, eased(noise(0.16, 800), 0.015, 0.13)), (0.06, whoosh(0.3, 6000) * 0.2))),
        "unlock": (
            0.55,
            together(
                (0, clatter(3, 0.06, 1500)),
                (0.22, knock(420, 0.03)),
                (0.32, sparkle * 0.5),
                (0.32, strum(0.04, 62, 69, 74)),
            ),
        ),
    }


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
        "cheer": (0.4, crowd(7, 0.9)),
        "roar": (0.6, together((0, crowd(16, 1.6)), (0.2, clatter(9, 0.13, 420) * 0.7))),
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


def main(only: list[str]) -> None:
    sounds = effects() | staged()
    loops = {
        Tune.CALM.value: (0.4, tunes.calm()),
        Tune.SHORT.value: (0.45, tunes.short()),
        Tune.BOSS.value: (0.48, tunes.boss()),
        Tune.DAWN.value: (0.26, tunes.dawn()),
    }
    for name, (peak, wave) in (sounds | loops).items():
        if only and name not in only:
            continue
        wave = wave * peak / np.abs(wave).max()
        if name not in loops:
            wave = np.pad(wave, 256)  # room for the codec's ripple to die away
        with soundfile.SoundFile(
            ROOT / "sounds" / f"{name}.ogg", "w", RATE, 1, compression_level=0.6
        ) as file:
            for start in range(0, len(wave), RATE):  # libsndfile's encoder overflows on a long block
                file.write(wave[start : start + RATE])


if __name__ == "__main__":
    main(sys.argv[1:])
