"""Bake `art/` into `sprites/`: `python -m tools.bake_art [NAME...]`. A name is a sheet's or a sprite's.

Each `<svg>` inside a sheet is one sprite. Its origin is the point that the game places it by.
`data-scale` is pixels to the unit, `data-opaque` makes a JPEG, of `data-quality`, and `data-smooth`
leaves out the grain.
"""

import io
import json
import sys
from concurrent.futures import ProcessPoolExecutor
from xml.etree import ElementTree

import imagequant
import resvg_py
from PIL import Image

from tools import ROOT

ART = ROOT / "art"
BAKED = ROOT / "sprites" / "baked"
COLOURS = 64
"""Flat shapes look the same in so few, and the web build stays under its 10 MB."""
SVG = "{http://www.w3.org/2000/svg}"
ElementTree.register_namespace("", SVG.strip("{}"))


def _markup(elements: list[ElementTree.Element]) -> str:
    return "".join(ElementTree.tostring(element, encoding="unicode") for element in elements)


def _bake(sprite: ElementTree.Element, defs: str) -> None:
    box = sprite.attrib["viewBox"]
    width, height = (round(float(n) * float(sprite.get("data-scale", 2.2))) for n in box.split()[2:])
    opaque = sprite.get("data-opaque")
    grain = "" if opaque or sprite.get("data-smooth") else 'filter="url(#grain)"'
    document = (
        f'<svg xmlns="{SVG.strip("{}")}" viewBox="{box}" width="{width}" height="{height}">'
        f"{defs}<g {grain}>{_markup(list(sprite))}</g></svg>"
    )
    fonts = [str(ROOT / "sprites" / "fonts" / "display.ttf")]
    png = resvg_py.svg_to_bytes(svg_string=document, font_files=fonts, skip_system_fonts=True)
    image = Image.open(io.BytesIO(bytes(png)))
    path = BAKED / sprite.attrib["id"]
    if opaque:
        image.convert("RGB").save(
            path.with_suffix(".jpg"), quality=int(sprite.get("data-quality", 88)), subsampling=0
        )
    elif sprite.get("data-smooth"):
        image.save(path.with_suffix(".png"), optimize=True)
    else:
        imagequant.quantize_pil_image(image, dithering_level=0, max_colors=COLOURS).save(
            path.with_suffix(".png"), optimize=True
        )


def main(only: list[str]) -> None:
    style = _markup(ElementTree.parse(ART / "style.svg").findall(f"{SVG}defs"))
    boxes, jobs = {}, []
    with ProcessPoolExecutor() as pool:
        for path in sorted(ART.glob("*.svg")):
            sheet = ElementTree.parse(path)
            defs = style + _markup(sheet.findall(f"{SVG}defs"))
            for sprite in sheet.findall(f"{SVG}svg"):
                boxes[sprite.attrib["id"]] = [int(n) for n in sprite.attrib["viewBox"].split()]
                if not only or path.stem in only or sprite.attrib["id"] in only:
                    jobs.append(pool.submit(_bake, sprite, defs))
    for job in jobs:
        job.result()
    (BAKED / "boxes.json").write_text(json.dumps(boxes) + "\n")


if __name__ == "__main__":
    main(sys.argv[1:])
