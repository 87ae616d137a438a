from django.contrib.auth.models import Permission

from leaderboard.moderation.acts import decide
from tests.factories import make_account

TOO_FAST_MS = 900


def make_staff(*codenames, name=None):
    """An account that may use the desk, with just these permissions."""
    account = make_account(name, is_staff=True)
    account.user_permissions.set(Permission.objects.filter(codename__in=codenames))
    return account


def act_on(time, act, reason="Looked into it"):
    player = type(time.player).objects.get(pk=time.player_id)
    return decide(curator=make_staff(), act=act, player=player, time=time, reason=reason)
