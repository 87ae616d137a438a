"""The pages that a player can open, from the table of permissions, which has every route."""

from django.urls import reverse

from charts.shipping import add_shipped_charts
from tests.summandum_site.test_permissions import TABLE

SHIPPED = ["/help/kakuro/", "/shelves/kakuro-7/", "/shelves/kakuro-7/print/"]


def every_page(world):
    add_shipped_charts()
    routed = [
        reverse(door.route, args=[getattr(world, name) for name in door.arguments.split()])
        for door in TABLE
        if door.method == "GET" and "player" in door.admits and not door.route.startswith("api:")
    ]
    return [
        path
        for path in dict.fromkeys([*routed, *SHIPPED, "/accounts/logout/", "/nowhere/"])
        if b"<!doctype html>" in world.clients["player"].get(path, follow=True).getvalue()
    ]
