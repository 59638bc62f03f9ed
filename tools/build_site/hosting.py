"""A static host on loopback, which knows nothing of the game. It gzips as GitHub Pages does."""

from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from pathlib import Path
from urllib.parse import unquote, urlsplit

from okey.net.server import media


class Handler(BaseHTTPRequestHandler):
    protocol_version = "HTTP/1.1"
    disable_nagle_algorithm = True

    def do_GET(self):
        self.reply(*self.answer())

    do_HEAD = do_GET

    def answer(self):
        """The status, headers and body."""
        path, under = unquote(urlsplit(self.path).path), self.server.under
        if f"{path}/" == under:
            return 301, {"Location": under}, b""
        folder = self.server.folder.resolve()
        try:
            file = (folder / (path.removeprefix(under) or "index.html")).resolve()
            if not (path.startswith(under) and file.is_relative_to(folder)):
                return 404, {}, b""
            body = file.read_bytes()
        except (OSError, ValueError):
            return 404, {}, b""
        headers = {
            "Content-Type": media.type_of(file.name),
            "Cache-Control": "no-cache" if file.parent == folder else self.server.caching,
        }
        accepted = self.headers.get("Accept-Encoding", "")
        if self.server.gzip and media.is_to_pack(headers["Content-Type"], accepted):
            return 200, headers | {"Content-Encoding": "gzip"}, media.packed(body)
        return 200, headers, body

    def reply(self, status, headers, body):
        self.send_response(status)
        for name, value in {**headers, "Content-Length": len(body)}.items():
            self.send_header(name, value)
        self.end_headers()
        if self.command == "GET":
            self.send_body(body)

    def send_body(self, body):
        self.wfile.write(body)

    def handle(self):
        try:
            super().handle()
        except ConnectionError:
            self.close_connection = True

    def log_message(self, *_):
        pass


class Host(ThreadingHTTPServer):
    handler = Handler
    request_queue_size = 64
    gzip = True
    caching = "max-age=600"

    def __init__(self, folder: Path, port: int = 0, under: str = "/"):
        super().__init__(("127.0.0.1", port), self.handler)
        self.folder, self.under, self.port = Path(folder), under, self.server_address[1]
        self.url = f"http://127.0.0.1:{self.port}{under}"
