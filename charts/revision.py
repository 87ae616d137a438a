"""The atlas is cached under a revision from the database, so no process shows a stale one."""

from typing import Any

from django.db.models.signals import post_delete, post_save
from django.dispatch import receiver
from django.utils import timezone

from charts.models import AtlasRevision, Chart, Shelf


def atlas_revision() -> str:
    """Holds the minute too, since publishing on a date changes no row."""
    token = "".join(token.hex for token in AtlasRevision.objects.values_list("token", flat=True))
    return f"{token}-{timezone.now():%Y%m%d%H%M}"


def touch_atlas() -> None:
    """Saving and deleting call this by themselves. Call it after any bulk change."""
    AtlasRevision.renew()


@receiver([post_save, post_delete], sender=Shelf)
@receiver(post_save, sender=Chart)
def _touch_atlas_for(instance: Shelf | Chart, **kwargs: Any) -> None:
    if isinstance(instance, Shelf) or instance.shelf_id:
        touch_atlas()
