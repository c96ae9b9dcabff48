"""A route leads a driver from the title to one picture."""

from collections.abc import Callable

from tools.gallery.driver import Driver

Route = Callable[[Driver], object]


def then(route: Route | None, *ids: str) -> Route:
    def both(driver: Driver) -> None:
        if route:
            route(driver)
        driver.press(*ids)

    return both
