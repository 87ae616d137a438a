import re
from datetime import timedelta

import pytest
from babel.messages.pofile import read_po
from django.apps import apps
from django.contrib.admin.models import CHANGE, LogEntry
from django.core.exceptions import ImproperlyConfigured

from charts.pool.stock import UNSOLVED_LIFETIME
from leaderboard.accounts.deleting import delete_account
from leaderboard.events.models import KEPT_AFTER_CLOSING
from leaderboard.races import models as races
from summandum_site.accounts.models import Player
from summandum_site.own_details import read_contact, read_links
from tests.factories import make_account
from tests.frontend.public.heads import head_of
from tests.markup import markup

pytestmark = pytest.mark.django_db

# Each table that points at a player, and the privacy page's words for it.
TOLD_AS = {
    "account.EmailAddress": "An e-mail address is optional",
    "accounts.RemovedName": "a name that a curator removed",
    "daily.SolvedDay": "streaks",
    "events.Entrant": "personal code",
    "events.Event": "the host’s title",
    "leaderboard.Attempt": "Which charts you opened",
    "leaderboard.FastestTime": "claimed times",
    "learning.Study": "lessons and drills",
    "moderation.Decision": "what a curator decided",
    "moderation.Report": "the reports that you made",
    "races.Seat": "your progress and your place",
    "saves.Save": "Your moves so far",
    "sprints.Sprint": "sprints",
}
# Counted from the claimed times, or about curators at work.
NOT_PLAYERS_DATA = {"standing", "admin", "desk"}


def test_the_privacy_page_tells_of_every_table_that_knows_a_player(client):
    tables = {
        model._meta.label
        for model in apps.get_models()
        if not model._meta.proxy and model._meta.app_label not in NOT_PLAYERS_DATA
        if any(field.related_model is Player for field in model._meta.fields)
    }
    assert tables == set(TOLD_AS)
    page = markup(client.get("/privacy/"))
    assert [words for words in TOLD_AS.values() if words not in page] == []


def test_it_names_each_cookie_with_its_true_life(client, settings):
    client.get("/")
    client.post("/language/", {"language": "en"})
    client.post("/accounts/signup/", {"username": "Ada", "password1": "a following wind"})
    page = markup(client.get("/privacy/"))
    told = dict(re.findall(r">(\w+)</code></dt><dd>[^<]*</dd>(?:<dd>Lasts (\d+))?", page))
    lives = {name: int(cookie["max-age"] or 0) // 86400 for name, cookie in client.cookies.items()}
    assert {name: int(days or 0) for name, days in told.items()} == lives


def test_its_figures_follow_the_code(client, monkeypatch, settings):
    monkeypatch.setattr("frontend.public.privacy.KEPT_AFTER_CLOSING", timedelta(days=1))
    settings.EMAIL_BACKEND = "django.core.mail.backends.filebased.EmailBackend"
    page = markup(client.get("/privacy/"))
    assert "1 day after the event closes" in page
    assert "366 days after your last visit" in page
    assert "each mail stays as a file" in page
    assert "to a log" not in page


@pytest.mark.parametrize(
    ("subject", "lifetime"),
    [("chart", UNSOLVED_LIFETIME), ("event", KEPT_AFTER_CLOSING), ("race", races.LIFETIME)],
)
def test_other_pages_give_the_same_lifetimes(settings, subject, lifetime):
    with (settings.CATALOGUES / "de.po").open("rb") as catalogue:
        sentences = [str(message.id) for message in read_po(catalogue)]
    said = re.findall(rf"\b{subject}\b.* removed\b.* (\d+|a) days?\b", "\n".join(sentences))
    assert {1 if days == "a" else int(days) for days in said} == {lifetime / timedelta(days=1)}


def test_the_desks_history_forgets_a_deleted_accounts_name():
    ada, ben = make_account("Ada"), make_account("Ben")
    LogEntry.objects.log_actions(ben.pk, [ada, ben], CHANGE)
    delete_account(player=ada)
    assert [entry.object_repr for entry in LogEntry.objects.all()] == ["Ben"]


def test_the_operator_names_the_site_a_contact_and_links(client, settings):
    settings.SITE_NAME = "Sums & <Co>"
    settings.SITE_CONTACT = read_contact(" mailto:post@sums.example")
    settings.SITE_LINKS = read_links("Terms, in short = https://sums.example/?a=1&b=2 |")
    page = markup(client.get("/about/"))
    assert head_of(client, "/about/")["title"] == "About · Sums & <Co>"
    assert "<Co>" not in page
    assert 'href="mailto:post@sums.example"' in page
    assert re.search(r'href="https://sums.example/\?a=1&amp;b=2"[^>]*>Terms, in short<', page)
    assert client.get("/manifest.webmanifest").json()["name"] == "Sums & <Co>"


@pytest.mark.parametrize("text", ["Imprint", "=https://sums.example", "A=javascript:alert(1)"])
def test_a_link_or_contact_that_is_none_is_refused_by_name(text):
    with pytest.raises(ImproperlyConfigured, match="SUMMANDUM_LINKS"):
        read_links(text)
    with pytest.raises(ImproperlyConfigured, match="SUMMANDUM_CONTACT"):
        read_contact(text)
