"""Debian's Firefox and WebKit, which Playwright cannot drive. It needs its own builds."""

import json
import os
import signal
import socket
import subprocess
from contextlib import ExitStack, contextmanager
from itertools import count

import httpx
from websockets.sync.client import connect

from tests.machine import find_program, free_port, wait_until

PATIENCE_S = 90
# With no name resolved, nothing but the site's own address can be reached.
QUIET_FIREFOX = {
    "network.dns.disabled": True,
    "network.trr.mode": 5,
    "network.proxy.type": 0,
    "network.captive-portal-service.enabled": False,
    "network.connectivity-service.enabled": False,
    "app.normandy.enabled": False,
    "app.update.disabledForTesting": True,
    "browser.newtabpage.enabled": False,
    "browser.region.network.url": "",
    "browser.safebrowsing.malware.enabled": False,
    "browser.safebrowsing.phishing.enabled": False,
    "datareporting.policy.dataSubmissionEnabled": False,
    "datareporting.healthreport.uploadEnabled": False,
    "dom.push.connection.enabled": False,
    "extensions.update.enabled": False,
    "media.gmp-manager.updateEnabled": False,
}


class Firefox:
    """Over WebDriver BiDi, which needs no geckodriver."""

    def __init__(self, stack, home):
        program, port = find_program("firefox-esr", "firefox"), free_port()
        prefs = (f'user_pref("{name}", {json.dumps(v)});' for name, v in QUIET_FIREFOX.items())
        (home / "user.js").write_text("\n".join(prefs))
        options = ["--headless", "--profile", home, f"--remote-debugging-port={port}"]
        stack.enter_context(listening([program, *options], port, home))
        self.socket = stack.enter_context(connect(f"ws://127.0.0.1:{port}/session", proxy=None))
        self.ids = count()
        self.call("session.new", capabilities={})
        self.tab = {"context": self.call("browsingContext.create", type="tab")["context"]}

    def call(self, method, **params):
        self.socket.send(json.dumps({"id": next(self.ids), "method": method, "params": params}))
        answer = json.loads(self.socket.recv(PATIENCE_S))
        assert answer["type"] == "success", answer
        return answer["result"]

    def goto(self, url):
        self.call("browsingContext.navigate", url=url, wait="complete", **self.tab)

    def evaluate(self, expression):
        script = f"JSON.stringify(({expression}) ?? null)"
        answer = self.call(
            "script.evaluate", expression=script, target=self.tab, awaitPromise=False
        )
        assert answer["type"] == "success", answer
        return json.loads(answer["result"]["value"])

    def perform(self, source):
        self.call("input.performActions", actions=[source], **self.tab)


class WebKit:
    """Over WebDriver. Its MiniBrowser has no background services, and needs a display."""

    def __init__(self, stack, home):
        program, port = find_program("WebKitWebDriver"), free_port()
        command = [find_program("xvfb-run"), "--auto-servernum", program, f"--port={port}"]
        stack.enter_context(listening(command, port, home))
        self.client = stack.enter_context(httpx.Client(timeout=PATIENCE_S, trust_env=False))
        self.address = f"http://127.0.0.1:{port}"
        session = self.call("session", capabilities={})["sessionId"]
        self.address += f"/session/{session}"

    def call(self, path, **body):
        answer = self.client.post(f"{self.address}/{path}", json=body)
        assert answer.is_success, answer.text
        return answer.json()["value"]

    def goto(self, url):
        self.call("url", url=url)

    def evaluate(self, expression):
        return self.call("execute/sync", script=f"return {expression}", args=[])

    def perform(self, source):
        self.call("actions", actions=[source])


@contextmanager
def launch(driver, home):
    with ExitStack() as stack:
        yield driver(stack, home)


@contextmanager
def listening(command, port, home):
    """Runs a program until the block ends, and then ends all that it started."""
    environment = {"PATH": os.environ["PATH"], "HOME": str(home), "NO_AT_BRIDGE": "1"}
    with subprocess.Popen(command, env=environment, start_new_session=True) as process:
        try:
            wait_until(lambda: is_open(port), PATIENCE_S)
            yield
        finally:
            os.killpg(process.pid, signal.SIGTERM)


def is_open(port):
    with socket.socket() as probe:
        return probe.connect_ex(("127.0.0.1", port)) == 0
