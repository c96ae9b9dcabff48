import pygame
import pytest

from sprites import bidi, lettering


def test_a_letter_that_no_font_has_is_never_blank(launch):
    launch()
    fit = lettering.fit("A\U0010fff0", "bold", 20, 11, (300, 40), False)
    assert fit.lines == ("A[10FFF0]",)
    assert lettering.can_show("Zoë Жанна")


def test_a_long_path_wraps_and_stays_whole(launch):
    launch()
    path = "/".join(["folder"] * 20)
    fit = lettering.fit(f"Saved to {path}", "text", 17, 11, (300, 120), True)
    assert fit.whole
    assert "".join(fit.lines).endswith(path)


@pytest.mark.parametrize(
    ("line", "pieces"),
    [
        ("תמר: bet 5", ["תמר", ": bet 5"]),
        ("בת שבע 2 לוי owes ليلى 25", ["לוי", " ", "2", " ", "שבע", " ", "בת", " owes ", "ليلى", " 25"]),
    ],
)
def test_only_a_right_to_left_phrase_is_turned_round(line, pieces):
    assert [piece for piece, _ in bidi.runs(line)] == pieces


@pytest.mark.parametrize(("name", "script"), [("תמר", "Hebr"), ("ليلى", "Arab")])
def test_a_right_to_left_name_is_drawn_as_it_is_written(name, script):
    pygame.font.init()
    if not lettering.can_show(name):
        pytest.skip("no font here has these letters")
    fitted = lettering.fit(name, "bold", 40, 40, (400, 100), wrap=False)

    def ink(surface):
        return pygame.image.tobytes(surface.subsurface(surface.get_bounding_rect()), "RGBA")[3::4]

    shaped, plain = pygame.Font(fitted.path, 40), pygame.Font(fitted.path, 40)
    shaped.set_script(script)
    shaped.set_direction(pygame.DIRECTION_RTL)
    drawn = ink(lettering.render(fitted, (255, 255, 255), 0, outlined=False))
    assert drawn == ink(shaped.render(name, True, "white")) != ink(plain.render(name, True, "white"))
