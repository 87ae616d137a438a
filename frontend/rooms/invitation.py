from functools import lru_cache

import segno
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.utils.safestring import SafeString

from leaderboard.rooms.models import Room
from summandum_site.base.addresses import public_url


def invite(request: HttpRequest, room: Room) -> dict[str, str]:
    """The context of rooms/invitation.html."""
    link = public_url(request, room.get_absolute_url())
    return {"link": link, "qr_code": _draw(link)}


def not_found(request: HttpRequest, kind: str, code: str) -> HttpResponse:
    """A link that is copied from a blackboard may be typed in capitals."""
    if code != code.lower():
        return redirect(kind, code.lower())
    return render(request, f"{kind}s/gone.html", status=404)


@lru_cache(maxsize=256)
def _draw(link: str) -> SafeString:
    """Dark on light in either theme, since some cameras read no other."""
    code = segno.make_qr(link, error="m")
    return SafeString(code.svg_inline(omitsize=True, dark="#000", light="#fff"))
