from django.contrib.admin.utils import model_ngettext
from django.db.models import Model


def counted(number: int, model: type[Model]) -> str:
    """“1 chart”, “1,200 charts”."""
    return f"{number:,} {model_ngettext(model, number)}"
