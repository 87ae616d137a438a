from typing import Any

from django.db import migrations

from summandum_site.accounts.names import name_skeleton


def fill_skeletons(apps: Any, schema_editor: Any) -> None:
    """Every account keeps its name. Of those that look alike, all but the oldest are marked."""
    database = schema_editor.connection
    accounts = apps.get_model("accounts", "Player").objects.using(database.alias)
    names = list(accounts.exclude(name=None).order_by("pk").values_list("pk", "name"))
    seen: set[str] = set()
    rows = []
    for pk, name in names:
        skeleton = name_skeleton(name)
        rows.append((skeleton, skeleton in seen, pk))
        seen.add(skeleton)
    with database.cursor() as cursor:
        cursor.executemany(
            "UPDATE accounts_player SET name_skeleton = %s, is_look_alike = %s WHERE id = %s", rows
        )


class Migration(migrations.Migration):
    dependencies = [("accounts", "0002_skeletons_removed_names_and_mail")]
    operations = [migrations.RunPython(fill_skeletons)]
