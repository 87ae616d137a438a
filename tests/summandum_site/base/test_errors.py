import pytest
from django.template.loader import render_to_string
from django.test import Client


@pytest.mark.parametrize("status", [400, 429, 500, 503])
def test_a_failure_has_a_page_that_needs_no_request_and_no_database(status):
    page = render_to_string(f"{status}.html", {"detail": "The cause."})
    assert "Go to the atlas" in page
    assert ("The cause." in page) == (status != 500)


def test_an_unknown_address_has_the_sites_own_page(client, db):
    response = client.get("/nowhere/")
    assert response.status_code == 404
    assert "Uncharted waters" in response.text


def test_an_expired_form_is_explained(db):
    response = Client(enforce_csrf_checks=True).post("/free/")
    assert response.status_code == 403
    assert "That form had expired" in response.text
