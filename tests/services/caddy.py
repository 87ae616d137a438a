import ssl
from contextlib import suppress
from pathlib import Path

import httpx

from tests.machine import find_program
from tests.services.servers import Server

CADDYFILE = Path(__file__).parents[2] / "Caddyfile"
# Its own authority, which only these tests trust. It asks nobody, and listens on loopback alone.
ON_THIS_MACHINE = """admin off
local_certs
skip_install_trust
ocsp_stapling off
auto_https disable_redirects
default_bind 127.0.0.1"""


class Caddy(Server):
    """The shipped Caddyfile, before a site on loopback."""

    def __init__(self):
        self.program = find_program("caddy")
        super().__init__()
        self.domain = f"localhost:{self.port}"
        self.url = f"https://{self.domain}"
        self.env = {"HOME": str(self.folder), "SUMMANDUM_DOMAIN": self.domain}

    def before(self, site):
        text = CADDYFILE.read_text()
        for there, here in {"admin off": ON_THIS_MACHINE, "web:8000": site.url}.items():
            assert text.count(there) == 1
            text = text.replace(there, here)
        (self.folder / "Caddyfile").write_text(text)
        return self

    def command(self):
        return [self.program, "run", "--config", "Caddyfile"]

    def trust(self):
        root = self.folder / ".local/share/caddy/pki/authorities/local/root.crt"
        return ssl.create_default_context(cafile=root)

    def is_ready(self):
        with suppress(httpx.TransportError, OSError):
            return httpx.get(f"{self.url}/health/live/", verify=self.trust()).status_code == 200
        return False
