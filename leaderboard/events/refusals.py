from django.utils.translation import gettext_lazy as _
from rest_framework.exceptions import PermissionDenied

from leaderboard.refusals import Conflict


class NotMember(PermissionDenied):
    default_code = "not_member"
    default_detail = _("You are not in this event.")


class NotBegun(Conflict):
    default_code = "not_begun"
    default_detail = _("The event has not opened yet.")


class Closed(Conflict):
    default_code = "closed"
    default_detail = _("The event has closed.")
