"""Accounts that may use the desk."""

from django.contrib.auth.models import Permission

from charts.desk.curators import promote
from frontend.desk.clues import AGREED
from tests.factories import make_account


def make_curator(name=None, password=None):
    promote(curator := make_account(name, password))
    return curator


def make_staff(*codenames, name=None):
    """With just these permissions."""
    account = make_account(name, is_staff=True)
    account.user_permissions.set(Permission.objects.filter(codename__in=codenames))
    return account


def sign_in_as_curator(client, agreed=True):
    """`agreed` is to the warning that seeing clues costs a first solve."""
    client.force_login(curator := make_curator())
    session = client.session
    session[AGREED] = agreed
    session.save()
    return curator
