"""The outbox. A request stores a mail and a worker sends it, so no request meets a mail server."""

import logging
from datetime import timedelta
from smtplib import SMTPDataError, SMTPRecipientsRefused
from typing import Any

from allauth.account.forms import default_token_generator
from allauth.account.models import EmailAddress
from allauth.account.utils import user_pk_to_url_str
from django.conf import settings
from django.core.mail import send_mail
from django.db.models import Q
from django.db.models.functions import Lower
from django.template.loader import render_to_string
from django.urls import reverse
from django.utils import timezone, translation

from summandum_site.accounts.models import OutgoingMail, Player

logger = logging.getLogger(__name__)

PASSWORD_RESET = "account/email/password_reset_key"  # noqa: S105
RETRY_AFTER = timedelta(minutes=1)
GIVE_UP_AFTER = timedelta(days=1)


def send_due() -> None:
    now = timezone.now()
    if expired := OutgoingMail.objects.filter(queued_at__lt=now - GIVE_UP_AFTER).delete()[0]:
        logger.error("Gave up on %d mails that no server took within a day.", expired)
    # A server that hangs holds up the worker once a minute, not once a mail.
    if OutgoingMail.objects.filter(server_failed=True, due_at__gt=now).exists():
        return
    for mail in OutgoingMail.objects.filter(due_at__lte=now).order_by("due_at"):
        row = OutgoingMail.objects.filter(pk=mail.pk)
        # Postponed first, so that no other worker sends it, and a crash does not lose it.
        later = timezone.now() + RETRY_AFTER
        if not row.filter(due_at=mail.due_at).update(due_at=later, server_failed=False):
            continue
        try:
            _send(mail)
        except (SMTPRecipientsRefused, SMTPDataError, ValueError) as error:
            logger.warning("%s was refused: %s", mail, error)
            if _is_temporary(error):
                continue
        except OSError as error:
            logger.warning("The mail server failed, and is tried again shortly: %s", error)
            row.update(server_failed=True)
            return
        row.delete()


def _is_temporary(refusal: Exception) -> bool:
    if isinstance(refusal, SMTPRecipientsRefused):
        return any(code < 500 for code, _ in refusal.recipients.values())
    return isinstance(refusal, SMTPDataError) and refusal.smtp_code < 500


def _send(mail: OutgoingMail) -> None:
    context = mail.context
    language = context.get("language", settings.LANGUAGE_CODE)
    if mail.template == PASSWORD_RESET:
        # Looked up only here, so that the request is the same for any address.
        context["accounts"] = _reset_links(mail.address, context["site_url"])
        if not context["accounts"]:
            return
        if len(context["accounts"]) == 1:
            context["name"] = context["accounts"][0]["name"]
        # Whoever asked may not be the one who reads.
        language = context["accounts"][0]["language"] or language
    with translation.override(language):
        subject, body = (
            render_to_string(f"{mail.template}_{part}.txt", context).strip()
            for part in ("subject", "message")
        )
    send_mail(settings.ACCOUNT_EMAIL_SUBJECT_PREFIX + subject, body, None, [mail.address])


def _reset_links(address: str, site_url: str) -> list[dict[str, Any]]:
    """For every account that gave the address, confirmed or not: a family or a class shares one."""
    added_by = EmailAddress.objects.filter(email=address).values("user")
    accounts = Player.objects.alias(address=Lower("email")).filter(
        Q(address=address) | Q(pk__in=added_by), is_active=True
    )
    return [
        {"name": account.name, "language": account.language, "url": site_url + _reset_path(account)}
        for account in accounts.order_by("name_key")
    ]


def _reset_path(account: Player) -> str:
    key = [user_pk_to_url_str(account), default_token_generator.make_token(account)]
    return reverse("account_reset_password_from_key", args=key)
