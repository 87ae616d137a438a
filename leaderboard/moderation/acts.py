"""What a curator can do about a time or a player. Each act is logged with its reason."""

from django.core.exceptions import ValidationError
from django.db import transaction

from leaderboard.boards import claims
from leaderboard.models import FastestTime, TimeStatus
from leaderboard.moderation.models import Act, Decision
from leaderboard.moderation.stand_ins import free_stand_in
from leaderboard.renaming import change_name
from summandum_site.accounts.lifecycle import lock_player
from summandum_site.accounts.models import Player, RemovedName
from summandum_site.accounts.names import name_key, name_skeleton

# The statuses that each act applies to, and the one that it gives.
STATUS_CHANGES = {
    Act.RELEASE: ({TimeStatus.HELD}, TimeStatus.LISTED),
    Act.RESTORE: ({TimeStatus.VOIDED}, TimeStatus.LISTED),
    Act.VOID: ({TimeStatus.HELD, TimeStatus.LISTED, TimeStatus.BARRED}, TimeStatus.VOIDED),
}


def acts_for(time: FastestTime) -> list[Act]:
    return [act for act, (statuses, _) in STATUS_CHANGES.items() if time.status in statuses]


@transaction.atomic
def decide(
    *, curator: Player, act: Act, player: Player, time: FastestTime | None, reason: str
) -> Decision:
    """Act on `player`, named as the curator saw them, or on a `time` of theirs.

    Raises ValidationError with no reason, or where another curator or the player came first.
    """
    if not reason.strip():
        raise ValidationError("Give a reason.")
    try:
        seen_name, player = player.name, lock_player(player)
    except Player.DoesNotExist:
        raise ValidationError("That account is gone.") from None
    decision = Decision.objects.create(
        act=act,
        reason=reason.strip(),
        curator=curator,
        player=player,
        time=time if act in {*STATUS_CHANGES, Act.DISMISS} else None,
    )
    match act:
        case Act.DISMISS:
            if not player.reports.filter(time=time, is_open=True).update(is_open=False):
                raise ValidationError("That report is closed already.")
        case Act.RENAME:
            _remove_name(player, seen_name, decision)
        case Act.BAR | Act.UNBAR:
            _set_barred(player, barred=act == Act.BAR)
        case _:
            _change_status(player, time, act)
    return decision


def _change_status(player: Player, time: FastestTime | None, act: Act) -> None:
    current = time and player.times.filter(pk=time.pk).first()
    if current is None:
        raise ValidationError("That time is gone.")
    if act not in acts_for(current):
        raise ValidationError(f"That time is {current.status} now.")
    claims.set_status(time=current, status=STATUS_CHANGES[act][1])
    current.reports.update(is_open=False)


def _set_barred(player: Player, *, barred: bool) -> None:
    if player.is_barred == barred:
        raise ValidationError(f"{player} is {'barred already' if barred else 'not barred'}.")
    claims.set_barred(player=player, barred=barred)
    player.reports.exclude(time=None).update(is_open=False)


def _remove_name(player: Player, seen_name: str | None, decision: Decision) -> None:
    name = str(player)
    if name != seen_name:
        raise ValidationError(f"“{seen_name}” has since become “{name}”.")
    if player.removed_names.exists():
        raise ValidationError(f"“{name}” only stands in until its player chooses a name.")
    player.reports.filter(time=None).update(is_open=False)
    change_name(player=player, name=free_stand_in())
    decision.removed_name = RemovedName.objects.create(
        name=name, key=name_key(name), skeleton=name_skeleton(name), still_used_by=player
    )
    decision.save(update_fields=["removed_name"])
