"""Bake the game's fonts and the dice's numerals from `art/fonts`: `python -m tools.bake_fonts`."""

import json
from typing import Any

from fontTools import subset
from fontTools.pens.basePen import decomposeQuadraticSegment
from fontTools.pens.recordingPen import DecomposingRecordingPen
from fontTools.ttLib import TTFont

from tools import ROOT

FONTS = {
    "display": "Grenze_700Bold.ttf",
    "text": "AlegreyaSans_500Medium.ttf",
    "bold": "AlegreyaSans_800ExtraBold.ttf",
}
ROOMIER = {"space": 1.3, "c": 1.14, "r": 1.06}
"""At small sizes words crowd, "cl" reads as "d", and "rn" as "m"."""
FOOTED_ONE = {
    "width": 0.58,
    "shapes": [[
        [0.12, 0.42], [0.12, -0.37], [0.29, -0.37], [0.29, -0.5], [-0.29, -0.5], [-0.29, -0.37],
        [-0.12, -0.37], [-0.12, 0.14], [-0.29, 0.11], [-0.29, 0.31],
    ]],
}  # fmt: skip
"""On a tilted die the font's own 1 reads as a 7, so this one has a foot."""
Point = tuple[float, float]


def lining(source: str) -> Any:
    """The font with full-height digits, which SDL_ttf cannot ask for by feature."""
    font = TTFont(ROOT / "art" / "fonts" / source, recalcTimestamp=False)
    for table in font["cmap"].tables:
        for digit in map(ord, "0123456789"):
            if digit in table.cmap:
                table.cmap[digit] = table.cmap[digit].removesuffix(".lf") + ".lf"
    for glyph, wider in ROOMIER.items():
        width, bearing = font["hmtx"][glyph]
        font["hmtx"][glyph] = (round(width * wider), bearing)
    options = subset.Options(
        layout_features=["kern", "mark"], hinting=False, name_IDs=["*"], glyph_names=True
    )
    subsetter = subset.Subsetter(options)
    subsetter.populate(unicodes=font.getBestCmap())
    subsetter.subset(font)
    return font


def outline(font: Any, digit: str) -> dict[str, Any]:
    """A digit as polygons one unit high about its own centre: the shape, then its holes."""
    glyphs = font.getGlyphSet()
    pen = DecomposingRecordingPen(glyphs)
    glyphs[font.getBestCmap()[ord(digit)]].draw(pen)
    contours: list[list[Point]] = []
    for verb, points in pen.value:
        if verb == "moveTo":
            contours.append([points[0]])
        elif verb == "lineTo":
            contours[-1].append(points[0])
        elif verb == "qCurveTo":
            for (cx, cy), (x, y) in decomposeQuadraticSegment(points):
                x0, y0 = contours[-1][-1]
                contours[-1] += [((x0 + 2 * cx + x) / 4, (y0 + 2 * cy + y) / 4), (x, y)]
    height = font["OS/2"].sCapHeight
    xs = [x for contour in contours for x, _ in contour]
    middle = (min(xs) + max(xs)) / 2
    contours.sort(key=lambda contour: min(x for x, _ in contour))
    shapes = [[[round((x - middle) / height, 3), round(y / height - 0.5, 3)] for x, y in c] for c in contours]
    return {"width": round((max(xs) - min(xs)) / height, 3), "shapes": shapes}


def main() -> None:
    fonts = {name: lining(source) for name, source in FONTS.items()}
    for name, font in fonts.items():
        font.save(ROOT / "sprites" / "fonts" / f"{name}.ttf")
    numerals = {digit: outline(fonts["bold"], digit) for digit in "0123456789"} | {"1": FOOTED_ONE}
    (ROOT / "sprites" / "baked" / "numerals.json").write_text(
        json.dumps(numerals, separators=(",", ":")) + "\n"
    )


if __name__ == "__main__":
    main()
