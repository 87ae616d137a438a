from datetime import datetime

from django.db.models import Model


def counted(number: int, model: type[Model]) -> str:
    """“1 chart”, “1,200 charts”."""
    names = model._meta
    return f"{number:,} {names.verbose_name if number == 1 else names.verbose_name_plural}"


def moment(date: datetime) -> str:
    return f"{date.day} {date:%b %Y, %H:%M}"
