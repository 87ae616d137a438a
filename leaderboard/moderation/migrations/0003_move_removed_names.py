from typing import Any

from django.db import migrations

from summandum_site.accounts.names import name_skeleton


def move_removed_names(apps: Any, schema_editor: Any) -> None:
    def rows(app: str, model: str) -> Any:
        return apps.get_model(app, model).objects.using(schema_editor.connection.alias)

    for former in rows("moderation", "RemovedName"):
        moved = rows("accounts", "RemovedName").create(
            name=former.name,
            key=former.key,
            skeleton=name_skeleton(former.name),
            still_used_by_id=former.still_used_by_id,
        )
        rows("moderation", "Decision").filter(pk=former.decision_id).update(removed_name=moved.pk)


class Migration(migrations.Migration):
    """By itself, since PostgreSQL alters no table that its transaction has written to."""

    dependencies = [("moderation", "0002_decision_removed_name")]
    operations = [migrations.RunPython(move_removed_names)]
