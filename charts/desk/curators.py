"""The Curators group: just the rights for curating and moderation."""

from typing import Any

from django.apps import apps as installed_apps
from django.apps.registry import Apps
from django.contrib.auth.management import create_permissions
from django.contrib.auth.models import Group
from django.db import transaction

from summandum_site.accounts.models import Player

GROUP = "Curators"
RIGHTS = {
    "charts": [
        f"{act}_{model}"
        for model in ("shelf", "chart")
        for act in ("view", "add", "change", "delete")
    ],
    "moderation": ["moderate"],
}


def create_group(using: str, apps: Apps = installed_apps, **kwargs: Any) -> None:
    """Runs after every migration and flush. Rights that a superuser added are left alone."""
    try:
        groups, permissions = (apps.get_model("auth", name) for name in ("Group", "Permission"))
    except LookupError:  # Only some other app was migrated.
        return
    group, _ = groups.objects.using(using).get_or_create(name=GROUP)
    for label, codenames in RIGHTS.items():
        # Django's own receiver may not have come to this app yet.
        create_permissions(installed_apps.get_app_config(label), 0, using=using, apps=apps)
        rights = permissions.objects.using(using).filter(content_type__app_label=label)
        group.permissions.add(*rights.filter(codename__in=codenames))


@transaction.atomic
def promote(player: Player) -> None:
    player.is_staff = True
    player.save(update_fields=["is_staff"])
    player.groups.add(Group.objects.get(name=GROUP))
