from django.utils.translation import gettext_lazy as _
from rest_framework.exceptions import PermissionDenied


class NotSeated(PermissionDenied):
    default_code = "not_seated"
    default_detail = _("You are not in this race.")
