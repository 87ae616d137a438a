from django.utils.translation import gettext_lazy as _
from rest_framework.exceptions import APIException


class NotSeated(APIException):
    status_code = 403
    default_code = "not_seated"
    default_detail = _("You are not in this race.")
