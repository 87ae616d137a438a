"""The ways in which the rules refuse a player. Each has its status and code in the API."""

from django.utils.translation import gettext_lazy as _
from rest_framework.exceptions import APIException, PermissionDenied

from leaderboard.verdict import Flag

WHY_LOCAL = {
    Flag.ASSISTED: _("A hint was taken, so this solve is not ranked."),
    Flag.INTERRUPTED: _("The chart was paused or opened again, so this solve is not ranked."),
    Flag.DISCONTINUOUS: _(
        "The clock jumped or the page was suspended, so this solve is not ranked."
    ),
}


class WrongSolution(APIException):
    status_code = 422
    default_code = "wrong_solution"
    default_detail = _("These moves do not solve the chart.")


class TimeStaysLocal(APIException):
    status_code = 422

    def __init__(self, reason: Flag) -> None:
        super().__init__(WHY_LOCAL[reason], reason.value)


class AccountNeeded(PermissionDenied):
    default_code = "account_needed"
    default_detail = _("Sign up or in to claim a time under your name.")


class SignedOut(PermissionDenied):
    default_code = "signed_out"
    default_detail = _("Your sign-in has ended. Sign in again to go on.")


class OtherPlayer(PermissionDenied):
    default_code = "other_player"
    default_detail = _(
        "This browser has changed player since the page was loaded. Reload the page."
    )


class Barred(PermissionDenied):
    default_code = "barred"
    default_detail = _("A curator has barred this account from the leaderboards.")


class Conflict(APIException):
    """The call is well formed, but does not fit the state of things. Takes a detail and a code."""

    status_code = 409
