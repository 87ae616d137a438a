from django.utils.translation import gettext_lazy as _
from rest_framework.exceptions import PermissionDenied


class NotHost(PermissionDenied):
    default_code = "not_host"
    default_detail = _("Only the host can do that.")


class Removed(PermissionDenied):
    default_code = "removed"
    default_detail = _("The host has removed you, so you cannot join again.")
