"""The atlas is cached under a revision from the database, so no process shows a stale one."""

from django.utils import timezone

from charts.models import AtlasRevision

# Built once, since this query is most of what a cached answer costs.
_TOKENS = AtlasRevision.objects.values_list("token", flat=True)


def atlas_revision() -> str:
    """Holds the minute too, since publishing on a date changes no row."""
    token = "".join(token.hex for token in _TOKENS.all())
    return f"{token}-{timezone.now():%Y%m%d%H%M}"


def touch_atlas() -> None:
    """Saving, and deleting charts, do this by themselves. Call it after any other change."""
    AtlasRevision.renew()
