import re

import pytest

from frontend.shell.templatetags.menu import PLACES
from tests.markup import markup

pytestmark = pytest.mark.django_db


def current(response):
    return re.findall(r'aria-current="(\w+)">([^<]+)', markup(response).split("<main")[0])


def test_the_menu_has_at_most_five_places_and_each_of_their_pages_opens(client):
    assert len(PLACES) <= 5
    for place in PLACES:
        for page in place.pages:
            response = client.get(page.url)
            assert response.status_code == 200
            assert current(response)[0][1] == place.title


def test_a_page_is_marked_in_its_place_and_in_that_places_row(client):
    assert current(client.get("/free/")) == [("true", "Atlas"), ("page", "Free play")]
    assert current(client.get("/daily/")) == [("page", "Daily")]
    assert current(client.get("/nowhere/")) == []
