"""The desk, as a curator works it."""

from html import unescape
from uuid import uuid4

from django.core.files.uploadedfile import SimpleUploadedFile
from django.test import Client, TestCase
from django.utils.html import strip_tags

from charts.desk.models import Job
from tests.curators import sign_in_as_curator

CHARTS, SHELVES = "/admin/charts/chart/", "/admin/charts/shelf/"


def text_of(page):
    return " ".join(unescape(strip_tags(page.text)).split())


def order_of(shelf):
    return list(shelf.charts.all())


def fresh(row):
    return type(row).objects.get(pk=row.pk)


def open_chart(client, chart):
    address = f"/api/v1/charts/{chart.slug}/attempt/"
    return client.post(address, {"page": str(uuid4())}, "application/json")


class Desk:
    def __init__(self, agreed=True):
        self.client = Client()
        self.curator = sign_in_as_curator(self.client, agreed)

    def get(self, address):
        return self.client.get(address, follow=True)

    def post(self, address, **fields):
        """Runs the tasks that the post queues, and then follows it."""
        with TestCase.captureOnCommitCallbacks(execute=True):
            answer = self.client.post(address, fields)
        return self.get(answer.url) if answer.status_code == 302 else answer

    @property
    def job(self):
        return Job.objects.filter(curator=self.curator).first()

    def check(self, text="", files=None, **fields):
        """The preview of an import. `files` are by name."""
        uploads = [SimpleUploadedFile(name, data) for name, data in (files or {}).items()]
        return self.post(f"{CHARTS}import/", text=text, uploads=uploads, **fields)

    def on_job(self, step, **fields):
        return self.post(f"{self.job.get_absolute_url()}{step}/", **fields)

    def generate(self, **fields):
        defaults = {"kind": "summandum", "size": 5, "grade": "easy", "count": 3}
        return self.post(f"{CHARTS}generate/", **defaults | fields)

    def ask(self, action, *rows, query="", **fields):
        """The first press of an act's button, on a selection of shelves or of charts."""
        address = f"/admin/charts/{rows[0]._meta.model_name}/{query}"
        return self.post(address, action=action, _selected_action=[r.pk for r in rows], **fields)

    def act(self, action, *rows, **fields):
        return self.ask(action, *rows, confirmed="", **fields)
