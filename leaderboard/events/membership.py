"""Who is in an event."""

from django.db import transaction
from django.db.models import Q, QuerySet
from django.utils.translation import gettext as _

from leaderboard.events.hosting import as_host
from leaderboard.events.models import MOST_MEMBERS, Event, Stage
from leaderboard.events.refusals import Closed
from leaderboard.models import Attempt
from leaderboard.refusals import Conflict
from leaderboard.rooms import members
from leaderboard.rooms.changes import announce, changing
from summandum_site.accounts.lifecycle import lock_player
from summandum_site.accounts.models import Player


def join(*, event: Event, player: Player, nickname: str) -> None:
    """A repeat changes nothing. The door never stops the host."""
    with changing(event):
        if members.returning_member(event, player):
            return
        if event.stage == Stage.CLOSED:
            raise Closed
        if not (event.is_door_open or event.is_managed_by(player)):
            raise Conflict(_("The host has closed the door."), "door_closed")
        _check_room_for(event, nickname)
        event.members.create(player=player, nickname=nickname)


def _check_room_for(event: Event, nickname: str) -> None:
    if event.members.count() >= MOST_MEMBERS:
        detail = _("An event has %(most)s members at most.") % {"most": MOST_MEMBERS}
        raise Conflict(detail, "full")
    members.check_nickname(event, nickname)


def leave(*, event: Event, player: Player) -> None:
    """Only before the first chart, so that nobody sheds a row's marks with its name."""
    with changing(event):
        own = event.members.filter(player=player)
        if own.exists() and not event.is_managed_by(player) and _attempts(event, player).exists():
            raise Conflict(_("You have begun a chart. Ask the host to remove you."), "begun")
        own.delete()


def readmit(*, event: Event, by: Player, member_id: int) -> None:
    """Undo a removal. The member's row comes back whole."""
    with as_host(event, by):
        member = event.everyone().get(pk=member_id)
        if member.is_removed:
            _check_room_for(event, member.nickname)
            event.everyone().filter(pk=member_id).update(is_removed=False)


@transaction.atomic
def resume(*, event: Event, player: Player, personal_code: str) -> None:
    """Move a guest's membership, attempts and saves to this player, whatever the door."""
    lock_player(player)
    holders = event.members.filter(personal_code=personal_code, player__name=None)
    if not (member := holders.select_related("player").first()):
        detail = _("No guest in this event has that code. If you have an account, sign in.")
        raise Conflict(detail, "unknown_code")
    if (guest := member.player) == player:
        return
    # Attempts before the room, as a finish takes them.
    list(_attempts(event, guest).select_for_update(of=["self"]).values_list("pk"))
    with changing(event):
        is_in = members.returning_member(event, player) or event.is_managed_by(player)
        if is_in or _attempts(event, player).exists():
            detail = _("This browser is in the event already. Use the code in a private window.")
            raise Conflict(detail, "already_in")
        if not holders.filter(player=guest).update(player=player):
            raise Conflict(_("The code has just been used elsewhere. Try again."), "unknown_code")
        _attempts(event, guest).update(player=player)
        guest.saves.filter(chart__round__event=event).update(player=player)


def _attempts(event: Event, player: Player) -> QuerySet[Attempt]:
    return Attempt.objects.filter(player=player, chart__in=event.rounds.values("chart"))


def events_of(player: Player) -> QuerySet[Event]:
    """Those that the player hosts or is a member of."""
    return Event.objects.current().filter(Q(host=player) | Q(pk__in=player.entries.values("event")))


def _with_row_of(player: Player) -> list[Event]:
    # In one order, so that two loops over events never wait for each other.
    return list(Event.objects.filter(members__player=player).order_by("pk"))


def hand_over(*, guest: Player, account: Player) -> None:
    for event in _with_row_of(guest):
        with changing(event):
            members.hand_over(room=event, guest=guest, account=account)


def withdraw(*, player: Player) -> None:
    """In the transaction that deletes the player, and with them their rows."""
    for event in events_of(player).order_by("pk"):
        announce(event)
