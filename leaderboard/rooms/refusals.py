from django.utils.translation import gettext_lazy as _
from rest_framework.exceptions import APIException


class NotHost(APIException):
    status_code = 403
    default_code = "not_host"
    default_detail = _("Only the host can do that.")


class Removed(APIException):
    status_code = 403
    default_code = "removed"
    default_detail = _("The host has removed you, so you cannot join again.")
