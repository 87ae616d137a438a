"""Views that do on demand what the edge has to cope with."""

from threading import Event

from django.http import JsonResponse, StreamingHttpResponse
from django.urls import path
from django.views.decorators.csrf import csrf_exempt

from summandum_site import urls
from summandum_site.accounts.players import player_key
from summandum_site.base.exchange import NotReady, once
from summandum_site.base.rate_limits import spend

PARTS = 4000
made = Event()
seen = []


@csrf_exempt
def slow_thing(request):
    spend("print", "everyone")
    seen.append(("run", request.body, player_key(request)))
    once("order", lambda: seen.append("ordered"))
    if not made.is_set():
        raise NotReady("It is being made.", seconds=float(request.GET["seconds"]))
    return JsonResponse({"body": request.body.decode()}, status=201)


def download(request):
    def parts():
        try:
            for _ in range(PARTS):
                seen.append("part")
                yield b"x" * 2**14
        finally:
            seen.append("closed")

    return StreamingHttpResponse(parts())


urlpatterns = [path("api/thing/", slow_thing), path("download/", download), *urls.urlpatterns]
