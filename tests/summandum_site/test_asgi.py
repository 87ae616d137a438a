import subprocess
import sys

FIRST_USE = """
import summandum_site.asgi
from summandum_site.base.celery import app
assert app.finalized
"""


def test_no_request_thread_is_the_first_to_set_a_task_up():
    subprocess.run([sys.executable, "-c", FIRST_USE], check=True)
