"""Telling the player what hooks have done to the build."""

from play.run.resolution import Response
from play.run.state import Run
from scenes.common.context import Context
from words.run import changes as change_words


def tell_news(context: Context, run: Run) -> list[Response]:
    """Show a notice of each loss and gift. Return all the news, which the run then no longer holds."""
    news, run.news = run.news, []
    for notice in filter(None, map(change_words.news, news)):
        context.tell(notice)
    return news
