from leaderboard.moderation.acts import decide
from tests.curators import make_staff

TOO_FAST_MS = 900


def act_on(time, act, reason="Looked into it"):
    player = type(time.player).objects.get(pk=time.player_id)
    return decide(curator=make_staff(), act=act, player=player, time=time, reason=reason)
