import subprocess

from tests.machine import wait_until
from tests.services.servers import SUMMANDUM
from tests.services.visitor import PASSWORD, Visitor

CHARTS = "/admin/charts/chart/"


class Curator(Visitor):
    """Made by the command, and signed in. A job is known by the address of its page."""

    def __init__(self, site, url=None, **options):
        command = [SUMMANDUM, "make_curator", "Cura"]
        subprocess.run(
            command, env=site.env, input=PASSWORD, text=True, check=True, capture_output=True
        )
        super().__init__(url or site.url, **options)
        self.sign_in("Cura")

    def submit(self, address, files=None, **fields):
        """Where the form leads."""
        answer = self.post(address, data=fields, files=files)
        assert answer.status_code == 302, answer.text
        return answer.headers["Location"]

    def upload(self, name, text):
        return self.submit(f"{CHARTS}import/", files={"uploads": (name, text.encode())})

    def generate(self, **order):
        return self.submit(f"{CHARTS}generate/", **order)

    def progress(self, job):
        return self.get(f"{job}progress/").raise_for_status().json()

    def wait_for(self, job):
        """The preview of an import, or the shelf that was generated."""
        wait_until(lambda: not self.progress(job)["working"], seconds=240)
        return self.get(job, follow_redirects=True).raise_for_status()

    def accept(self, job, **choices):
        """The shelf's page."""
        return self.get(self.submit(f"{job}accept/", **choices), follow_redirects=True)
