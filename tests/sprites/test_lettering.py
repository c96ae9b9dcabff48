from sprites import lettering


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
