from django.http import HttpRequest
from django.utils.translation import get_language

from summandum_site.accounts.models import OutgoingMail
from summandum_site.accounts.tasks import send_due_mail
from summandum_site.base.addresses import public_url
from summandum_site.base.celery import enqueue


def queue_mail(request: HttpRequest, template: str, address: str, **context: str) -> None:
    context["site_url"] = public_url(request, "/").removesuffix("/")
    context["language"] = get_language()
    OutgoingMail.objects.create(template=template, address=address, context=context)
    enqueue(send_due_mail)
