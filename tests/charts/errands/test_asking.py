import re
from unittest.mock import patch

import pytest
from django.utils import translation

from charts.errands import asking, standby
from charts.errands.models import Errand
from charts.errands.tasks import remove_old_errands, run_errands
from game.errors import ChartError
from summandum_site.base.exchange import Exchange, NotReady

pytestmark = pytest.mark.django_db


def shout(word):
    if not word:
        raise ChartError("There is no word.")
    return word.upper().encode()


@pytest.fixture(autouse=True)
def _registered(settings, monkeypatch):
    settings.ERRANDS = {f"{__name__}.shout"}
    monkeypatch.setattr(standby, "step_in", lambda: None)


class Request:
    """One request, as the edge runs it again and again."""

    def __init__(self, word, **options):
        self.exchange, self.arguments = Exchange(), {"word": word, **options}

    def run(self, *, has_worker=True):
        """The result, or None while it is not ready."""
        sent = []
        try:
            with patch.object(asking, "send_task", sent.append):
                return self.exchange.run(lambda: asking.ask_worker(shout, **self.arguments))
        except NotReady:
            if has_worker and sent:
                run_errands()
            return None


def test_a_result_or_a_refusal_is_handed_over_and_not_kept():
    good, bad = Request("ahoy"), Request("")
    assert (good.run(), bad.run(), good.run()) == (None, None, b"AHOY")
    with pytest.raises(ChartError, match="no word"):
        bad.run()
    assert not Errand.objects.exists()


def test_only_a_registered_function_is_run(tmp_path):
    request = Request("ahoy")
    request.run(has_worker=False)
    Errand.objects.update(function="os.mkdir", arguments={"path": str(tmp_path / "made")})
    run_errands()
    with pytest.raises(ChartError, match="could not do this"):
        request.run()
    assert not (tmp_path / "made").exists()


def test_a_lost_message_is_sent_again(stopped_clock):
    request = Request("ahoy")
    assert [request.run(has_worker=False), request.run(), request.run()] == [None] * 3
    stopped_clock.shift(6)
    assert [request.run(), request.run()] == [None, b"AHOY"]


def test_only_so_many_are_stored_and_an_abandoned_one_makes_room(stopped_clock, monkeypatch):
    monkeypatch.setattr(asking, "MOST_AT_ONCE", 2)
    *_, last = requests = [Request(word) for word in "abc"]
    assert [request.run() for request in requests] == [None] * 3
    assert Errand.objects.count() == 2
    stopped_clock.shift(61)
    assert [last.run(), last.run()] == [None, b"C"]
    Request("d").run()
    stopped_clock.shift(61)
    remove_old_errands()
    assert not Errand.objects.exists()


def test_a_later_errand_takes_the_slot_of_an_earlier():
    earlier, later = Request("a", slot="mine"), Request("b", slot="mine")
    assert [earlier.run(), later.run(), later.run()] == [None, None, b"B"]
    with pytest.raises(ChartError, match="later request"):
        earlier.run()


def test_a_stock_that_stays_empty_is_busy_in_the_askers_language(pseudo):
    with translation.override(pseudo), pytest.raises(NotReady) as waiting:
        asking.take_or_restock(lambda: None, shout, word="ahoy")
    assert not re.search("[a-z]", waiting.value.detail)
