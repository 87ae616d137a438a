"""Nicknames, removal, and what becomes of a member whose player is merged or deleted."""

from typing import Any

from django.utils.translation import gettext as _

from leaderboard.refusals import Conflict
from leaderboard.rooms.changes import changing
from leaderboard.rooms.models import Room
from leaderboard.rooms.refusals import NotHost, Removed
from summandum_site.accounts.models import Player
from summandum_site.accounts.names import name_key, name_skeleton


def returning_member(room: Room, player: Player) -> Any:
    """The member that a player who asks to join already is, or None. Raises Removed."""
    member = room.everyone().filter(player=player).first()
    if member and member.is_removed:
        raise Removed
    return member


def is_nickname_free(room: Room, nickname: str, *, owner_id: int | None = None) -> bool:
    others = room.everyone().filter(is_removed=False).exclude(pk=owner_id).select_related("player")
    names = [str(other) for other in others]
    return not any(form(nickname) in map(form, names) for form in (name_key, name_skeleton))


def check_nickname(room: Room, nickname: str, *, owner_id: int | None = None) -> None:
    """Call it under the room's lock."""
    if not is_nickname_free(room, nickname, owner_id=owner_id):
        detail = _("Somebody here has that name, or one that looks like it. Add an initial.")
        raise Conflict(detail, "nickname_taken")


def rename(*, room: Room, by: Player, member_id: int, nickname: str) -> None:
    """For the host, and for the member until the room begins."""
    with changing(room):
        is_own = room.everyone().filter(pk=member_id, player=by, is_removed=False).exists()
        if not (room.is_managed_by(by) or (is_own and not room.has_begun)):
            raise NotHost
        member = room.everyone().get(pk=member_id)
        check_nickname(room, nickname, owner_id=member.pk)
        member.nickname = nickname
        member.save(update_fields=["nickname"])


def remove(*, room: Room, by: Player, member_id: int) -> None:
    with changing(room):
        if not room.is_managed_by(by):
            raise NotHost
        member = room.everyone().get(pk=member_id)
        if member.player_id == by.pk:
            raise Conflict(_("A host can leave, but cannot be removed."), "is_host")
        member.is_removed = True
        member.save(update_fields=["is_removed"])


def hand_over(*, room: Room, guest: Player, account: Player) -> None:
    """Under the room's lock. Where both were members, one stays: the account in a tie."""
    both = list(room.everyone().filter(player__in=[guest, account]))
    both.sort(key=lambda member: (member.precedence, member.player_id != account.pk))
    for spare in both[1:]:
        if spare.keeps_place:
            room.everyone().filter(pk=spare.pk).update(player=None)
        else:
            spare.delete()
    room.everyone().filter(player=guest).update(player=account)
