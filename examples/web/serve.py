"""Serves a folder to this machine alone, and compresses its files as a public host would.

Usage: serve.py FOLDER PORT
"""

import contextlib
import functools
import gzip
import io
import sys
from http import HTTPStatus
from http.server import SimpleHTTPRequestHandler, ThreadingHTTPServer
from pathlib import Path
from typing import BinaryIO


class Handler(SimpleHTTPRequestHandler):
    def send_head(self) -> "io.BytesIO | BinaryIO | None":
        path = Path(self.translate_path(self.path))
        takes_gzip = "gzip" in self.headers.get("Accept-Encoding", "")
        # The plain handler knows how to say that the browser's copy is still good.
        if not (takes_gzip and path.is_file()) or "If-Modified-Since" in self.headers:
            return super().send_head()
        body = gzip.compress(path.read_bytes())
        self.send_response(HTTPStatus.OK)
        self.send_header("Content-Type", self.guess_type(path))
        self.send_header("Content-Encoding", "gzip")
        self.send_header("Content-Length", str(len(body)))
        self.send_header("Last-Modified", self.date_time_string(int(path.stat().st_mtime)))
        self.end_headers()
        return io.BytesIO(body)


def main(folder: str, port: int) -> None:
    try:
        server = ThreadingHTTPServer(
            ("127.0.0.1", port), functools.partial(Handler, directory=folder)
        )
    except OSError:
        sys.exit(f"Port {port} is not available. Give another, or 0 for any free one.")
    print(f"The page is at http://127.0.0.1:{server.server_port}/", flush=True)
    with server, contextlib.suppress(KeyboardInterrupt):
        server.serve_forever()


if __name__ == "__main__":
    main(sys.argv[1], int(sys.argv[2]))
