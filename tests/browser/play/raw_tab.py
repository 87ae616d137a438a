"""A Chromium tab driven by bare CDP. Playwright keeps its own tabs visible and unfrozen."""

import json
import os
import signal
import subprocess
from contextlib import contextmanager
from itertools import count

from websockets.sync.client import connect

from tests.chromium import chromium_path
from tests.machine import wait_until


class RawTab:
    def __init__(self, socket):
        self.socket, self.ids, self.session = socket, count(), None
        self.target = self.send("Target.createTarget", url="about:blank")["targetId"]
        attached = self.send("Target.attachToTarget", targetId=self.target, flatten=True)
        self.session = attached["sessionId"]

    def send(self, method, **params):
        message = {"id": next(self.ids), "method": method, "params": params}
        if not method.startswith("Target."):
            message["sessionId"] = self.session
        self.socket.send(json.dumps(message))
        while (answer := json.loads(self.socket.recv(timeout=30))).get("id") != message["id"]:
            pass
        assert "error" not in answer, answer
        return answer["result"]

    def run(self, script):
        answer = self.send("Runtime.evaluate", expression=script, returnByValue=True)
        assert "exceptionDetails" not in answer, answer
        return answer["result"].get("value")

    def wait_for(self, script):
        return wait_until(lambda: self.run(script))

    def hide(self):
        self.send("Target.createTarget", url="about:blank")
        self.wait_for("document.hidden")

    def show(self):
        self.send("Target.activateTarget", targetId=self.target)
        self.wait_for("!document.hidden")


@contextmanager
def launch_raw_chromium(profile):
    """Yields the browser's socket."""
    flags = ["--headless", "--no-sandbox", "--disable-gpu", "--disable-background-networking"]
    flags += ["--no-first-run", "--remote-debugging-port=0", f"--user-data-dir={profile}"]
    process = subprocess.Popen(
        [chromium_path(), *flags, "about:blank"], stderr=subprocess.DEVNULL, start_new_session=True
    )
    try:
        address = profile / "DevToolsActivePort"
        wait_until(lambda: address.exists() and len(address.read_text().split()) == 2)
        port, path = address.read_text().split()
        with connect(f"ws://127.0.0.1:{port}{path}", proxy=None) as socket:
            yield socket
    finally:
        os.killpg(process.pid, signal.SIGKILL)
        process.wait()
