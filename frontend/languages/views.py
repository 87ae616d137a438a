from django.conf import settings
from django.http import HttpRequest, HttpResponse
from django.utils.translation import gettext as _
from django.views.decorators.http import require_POST

from summandum_site.accounts.middleware import remember_language
from summandum_site.accounts.models import Player
from summandum_site.base.errors import error_response


@require_POST
def switch(request: HttpRequest) -> HttpResponse:
    """For this browser, and for the account on its other devices."""
    language = request.POST.get("language", "")
    if language not in dict(settings.LANGUAGES):
        return error_response(request, 400, "bad_request", _("The site has no such language."))
    if request.user.is_authenticated:
        request.user.language = language
        Player.objects.filter(pk=request.user.pk).update(language=language)
    response = HttpResponse(status=204)
    remember_language(response, language)
    return response
