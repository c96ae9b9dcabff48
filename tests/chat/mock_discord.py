"""Discord's Execute Webhook on 127.0.0.1, as its developer documentation describes it."""

import json
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from threading import Event, Thread

PATH = "/api/webhooks/1234/s3cr3t-T0KEN_x"


class MockDiscord:
    """Its clock is moved by the test. A bucket allows five posts in two seconds."""

    def __init__(self):
        self.posts, self.statuses, self.script = [], [], []
        self.clock, self._left, self._reset = 0.0, 5, 0.0
        self.awake = Event()
        self.awake.set()
        mock = self

        class Handler(BaseHTTPRequestHandler):
            def end_headers(self):
                self.send_header("Access-Control-Allow-Origin", "*")
                self.send_header("Access-Control-Allow-Headers", "Content-Type")
                super().end_headers()

            def do_OPTIONS(self):
                self.send_response(200)
                self.end_headers()

            def do_POST(self):
                mock.awake.wait(20)
                body = json.loads(self.rfile.read(int(self.headers["Content-Length"])))
                status, headers, answer = mock._answer(self.path, self.headers, body)
                mock.statuses.append(status)
                self.send_response(status)
                for name, value in headers.items():
                    self.send_header(name, str(value))
                self.end_headers()
                self.wfile.write(json.dumps(answer).encode())

            def log_message(self, *args):
                pass

        self._server = ThreadingHTTPServer(("127.0.0.1", 0), Handler)
        self.address = f"http://127.0.0.1:{self._server.server_port}{PATH}"
        Thread(target=self._server.serve_forever, args=(0.01,), daemon=True).start()

    @property
    def text(self):
        return "\n".join(post["content"] for post in self.posts)

    def close(self):
        self.awake.set()
        self._server.shutdown()
        self._server.server_close()

    def _answer(self, path, headers, body):
        if self.script:
            return self.script.pop(0)
        if path != f"{PATH}?wait=true":
            return 404, {}, {"message": "Unknown Webhook", "code": 10015}
        if self.clock >= self._reset:
            self._left, self._reset = 5, self.clock + 2
        wait = self._reset - self.clock
        if not self._left:
            return (
                429,
                {"Retry-After": 2},
                {"message": "You are being rate limited.", "retry_after": wait, "global": False},
            )
        self._left -= 1
        limits = {
            "X-RateLimit-Limit": 5,
            "X-RateLimit-Remaining": self._left,
            "X-RateLimit-Reset-After": wait,
        }
        if headers["Content-Type"] != "application/json" or not 0 < len(body.get("content", "")) <= 2000:
            return 400, limits, {"message": "Invalid Form Body", "code": 50035}
        self.posts.append(body)
        return 200, limits, {"id": str(len(self.posts)), "content": body["content"]}
