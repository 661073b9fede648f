"""Static hosts as they really are, and as they go wrong."""

import gzip
import re
import socket
import subprocess
import time
from contextlib import contextmanager, suppress
from fnmatch import fnmatch
from io import BytesIO
from pathlib import Path

from tooling.preview import Handler, serving


@contextmanager
def faulty(folder):
    """Gives the address, and a dict of faults by pattern of file name that can be changed at will.

    As on Netlify, the headers that call a file immutable are sent with a bad answer too.
    """
    faults = {}

    class Faulty(Handler):
        def send_head(self):
            file = Path(self.translate_path(self.path))
            fault = next((faults[name] for name in list(faults) if fnmatch(file.name, name)), None)
            if fault == "failing":
                return self.send_error(502)
            if fault is None or not file.is_file():
                return super().send_head()
            if fault == "missing":
                return self.send_error(404)
            whole = file.read_bytes()
            body = {
                "cut": lambda: whole[: len(whole) // 2],
                "half uploaded": lambda: whole[: len(whole) // 2],
                "plain text": lambda: whole,
                "recompressed": lambda: whole + b"\n",
                "encoded": lambda: gzip.compress(whole, 1),
            }[fault]()
            kind = "text/plain" if fault == "plain text" else self.guess_type(file)
            self.send_response(200)
            self.send_header("Content-Type", kind)
            self.send_header("Content-Length", str(len(whole if fault == "cut" else body)))
            if fault == "encoded":
                self.send_header("Content-Encoding", "gzip")
            self.end_headers()
            return BytesIO(body)

    with serving(folder, Faulty) as address:
        yield address, faults


@contextmanager
def nginx(unpacked, site, scratch):
    """Debian's nginx with its own settings. Only the port, the user and the paths are changed."""
    with socket.socket() as probe:
        probe.bind(("127.0.0.1", 0))
        port = probe.getsockname()[1]
    server = (unpacked / "etc/nginx/sites-available/default").read_text()
    server = server.replace("listen 80", f"listen 127.0.0.1:{port}")
    server = server.replace("listen [::]", "# ").replace("/var/www/html", str(site.resolve()))
    kinds = ("client_body", "proxy", "fastcgi", "uwsgi", "scgi")
    server += "".join(f"{kind}_temp_path {scratch};" for kind in kinds)
    settings = (unpacked / "etc/nginx/nginx.conf").read_text()
    settings = settings.replace("include /etc/nginx/sites-enabled/*;", server)
    settings = settings.replace(" /etc/nginx/", f" {unpacked}/etc/nginx/")
    settings = re.sub(r" (/run|/var/log/nginx)/", f" {scratch}/", settings)
    (scratch / "nginx.conf").write_text(settings.replace("user www-data;", ""))
    command = (unpacked / "usr/sbin/nginx", "-e", "stderr", "-c", scratch / "nginx.conf")
    with subprocess.Popen((*command, "-g", "daemon off; master_process off;")) as process:
        try:
            while process.poll() is None:
                with suppress(OSError), socket.create_connection(("127.0.0.1", port)):
                    break
                time.sleep(0.05)
            yield f"http://127.0.0.1:{port}/"
        finally:
            process.terminate()
