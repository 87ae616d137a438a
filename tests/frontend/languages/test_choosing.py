import httpx
import pytest
from django.core import mail
from django.test import Client

from tests.charts.printing.reading import read_pages
from tests.factories import PASSWORD, make_account, make_chart, make_shelf
from tests.pseudo_language import disguise

pytestmark = pytest.mark.django_db


def language_of(client, path="/", **headers):
    return client.get(path, headers=headers)["Content-Language"]


@pytest.mark.parametrize(
    ("asked", "given"),
    [("ru-RU,en;q=0.5", "ru"), ("fi,ru;q=0.8", "ru"), ("en-GB,ru;q=0.8", "en"), ("fi", "en")],
)
def test_the_browser_chooses_among_the_languages_that_have_a_catalogue(
    client, pseudo, asked, given
):
    page = client.get("/", headers={"Accept-Language": asked}).text
    assert f'<html lang="{given}">' in page
    sentence = "Every chart has exactly one solution."
    assert (disguise(sentence) if given == pseudo else sentence) in page


def test_the_switch_overrides_the_browser_but_not_at_the_desk(client, pseudo):
    assert client.post("/language/", {"language": pseudo}).status_code == 204
    assert language_of(client, accept_language="en") == pseudo
    assert language_of(client, "/admin/login/") == "en"
    assert client.post("/language/", {"language": "fi"}).status_code == 400
    refusal = client.get("/api/v1/nothing/", headers={"Accept-Language": "en"}).json()
    assert refusal == {"code": "not_found", "detail": disguise("There is no such call.")}


def test_an_accounts_language_follows_it_to_another_device_and_into_its_mail(
    client, pseudo, django_capture_on_commit_callbacks
):
    ada = make_account("Ada", PASSWORD, email="ada@example.org")
    client.force_login(ada)
    client.post("/language/", {"language": pseudo})
    phone = Client()
    phone.get("/accounts/login/")
    phone.post("/accounts/login/", {"login": "Ada", "password": PASSWORD})
    assert language_of(phone, "/api/v1/me/") == pseudo
    client.post("/language/", {"language": "en"})
    phone.get("/")
    assert language_of(phone) == language_of(client) == "en"

    client.post("/language/", {"language": pseudo})
    with django_capture_on_commit_callbacks(execute=True):
        Client().post("/accounts/password/reset/", {"email": ada.email})
    (letter,) = mail.outbox
    assert letter.subject == f"Summandum: {disguise('Choose a new password')}"
    assert letter.body.startswith(f"{disguise('Hello')} Ada,")


def test_an_answer_that_is_kept_for_everyone_is_kept_by_language(site, pseudo):
    url = f"{site.url}/api/v1/charts/{make_chart().slug}/leaderboard/"
    for headers, language in [
        ({}, "en"),
        ({"Accept-Language": pseudo}, pseudo),
        ({"Accept-Language": pseudo, "Cookie": "language=en"}, "en"),
    ]:
        assert httpx.get(url, headers=headers).headers["Content-Language"] == language


@pytest.mark.parametrize(("title", "is_shipped"), [("Kakuro 7×7", True), ("Kakuro", False)])
def test_a_pdf_is_translated_but_for_what_a_curator_wrote(client, pseudo, title, is_shipped):
    shelf = make_shelf("kakuro", title=title)
    make_chart("kakuro", shelf=shelf)
    order, headers = {"paper": "a4", "per_page": 1}, {"Accept-Language": pseudo}
    (page,) = read_pages(
        client.post(f"/shelves/{shelf.slug}/print/", order, headers=headers).content
    )
    text = page.extract_text()
    assert f"{disguise(title) if is_shipped else title}  ·  {disguise('Chart 1')}" in text
    assert disguise("White cells take 1 to 9.") in text
