class Tavern:
    """The page's `tavern` object as Python sees it."""

    def __init__(self, page):
        self.page = page

    def __getattr__(self, method):
        def call(*args):
            answer = self.page.evaluate("([method, args]) => tavern[method](...args)", [method, list(args)])
            assert all(str(text).isascii() for text in (*args, answer))
            return answer

        return call
