"""Sentence models for tests: real ones if they are here, tiny ones always, and a hub on loopback that serves those."""

import hashlib
import json
import threading
from contextlib import contextmanager
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from pathlib import Path

import pytest

from tui_tutor.embeddings.sentences import models

RECORDED = Path(__file__).parent / "embeddings" / "recorded"
TINY = RECORDED / "tiny-bert"
REAL_MODELS = ("all-MiniLM-L6-v2", "all-MiniLM-L12-v2", "paraphrase-multilingual-MiniLM-L12-v2")
_REFUSALS = {"some/gated": (403, "GatedRepo"), "some/filtered": (403, None)}  # only the hub itself gives a reason
_COMMIT = "a" * 40


def needs(name=REAL_MODELS[0]):
    reason = f"the sentence model {name} is not here; to run this test: tui-tutor model fetch {name}"
    return pytest.mark.skipif(not models.is_present(name), reason=reason)


def files_of(folder):
    return {path.relative_to(folder).as_posix(): path.read_bytes() for path in folder.rglob("*") if path.is_file()}


@contextmanager
def hub_of(repositories, cache):
    """Yields the environment in which a command uses it, and the list of the files that have been downloaded."""
    downloaded = []

    class Handler(BaseHTTPRequestHandler):
        def content(self):
            path = self.path.partition("?")[0]
            for name, files in repositories.items():
                if path == f"/api/models/{name}":
                    return json.dumps({"id": name, "siblings": [{"rfilename": file} for file in files]}).encode()
                if path.startswith(f"/{name}/resolve/"):
                    downloaded.extend([path.split("/", 5)[5]] * (self.command == "GET"))
                    return files.get(path.split("/", 5)[5])
            return None

        def do_HEAD(self):
            content = self.content()
            refusals = (refusal for name, refusal in _REFUSALS.items() if name in self.path)
            status, reason = next(refusals, (404, "RepoNotFound" if "/api/" in self.path else "EntryNotFound"))
            self.send_response(status if content is None else 200)
            if content is None and reason:
                self.send_header("X-Error-Code", reason)
            self.send_header("Content-Length", str(len(content or b"")))
            self.send_header("ETag", hashlib.sha1(content or b"").hexdigest())
            self.send_header("X-Repo-Commit", _COMMIT)
            self.end_headers()
            return content or b""

        def do_GET(self):
            self.wfile.write(self.do_HEAD())

        def log_message(self, *said):
            pass

    with ThreadingHTTPServer(("127.0.0.1", 0), Handler) as server:
        threading.Thread(target=server.serve_forever, args=(0.01,), daemon=True).start()
        address = f"http://127.0.0.1:{server.server_port}"
        environment = {"HF_ENDPOINT": address, "HF_HOME": str(cache), "HF_HUB_CACHE": str(cache / "hub")}
        try:
            yield environment | {"HF_HUB_OFFLINE": "0", "NO_PROXY": "127.0.0.1", "no_proxy": "127.0.0.1"}, downloaded
        finally:
            server.shutdown()
