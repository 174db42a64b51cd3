"""A plain web host for the static site, for its tests and its benchmark."""

import threading
from functools import partial
from http.server import SimpleHTTPRequestHandler, ThreadingHTTPServer

from rumpus.site.contents import contents
from rumpus.site.writing import write_site

SUB_PATH = "family games/rumpus"


class Files(SimpleHTTPRequestHandler):
    def do_GET(self):
        host = self.server
        host.asked.append(self.path)
        if host.cut:
            self.close_connection = True
        elif any(self.path.endswith(name) for name in host.missing):
            self.send_error(404)
        else:
            super().do_GET()

    def log_message(self, *_):
        pass


class Host(ThreadingHTTPServer):
    """Serves the site under a sub-path on loopback. Once `cut`, it hangs up on every request."""

    def __init__(self, root, page):
        super().__init__(("127.0.0.1", 0), partial(Files, directory=root))
        self.folder = root / SUB_PATH
        self.url = f"http://127.0.0.1:{self.server_port}/{SUB_PATH.replace(' ', '%20')}/"
        self.asked, self.missing, self.cut = [], [], False
        self.publish(page)
        threading.Thread(target=self.serve_forever, args=(0.05,), daemon=True).start()

    def publish(self, page):
        write_site(self.folder, contents(page))

    def handle_error(self, *_):
        """A browser may hang up in the middle of a file."""

    def __exit__(self, *_):
        self.shutdown()
        self.server_close()
