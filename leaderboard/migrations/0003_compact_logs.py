"""Every stored log is compressed whole, however long it is."""

from typing import Any

from django.db import migrations

from leaderboard.logs import LogField

LOGS_AT_ONCE = 200


def copy_logs(apps: Any, schema_editor: Any, source: str, target: str) -> None:
    attempt, connection = apps.get_model("leaderboard", "Attempt"), schema_editor.connection
    key, field = attempt._meta.pk, attempt._meta.get_field(target)
    logged = attempt.objects.using(connection.alias).filter(**{f"{source}__isnull": False})
    logs = logged.order_by("pk").values_list("pk", source)
    # `bulk_update` is much slower, and a site may have millions.
    update = f"UPDATE leaderboard_attempt SET {target} = %s WHERE id = %s"  # noqa: S608
    batch = list(logs[:LOGS_AT_ONCE])
    while batch:
        rows = [
            (field.get_db_prep_save(moves, connection), key.get_db_prep_value(pk, connection))
            for pk, moves in batch
        ]
        with connection.cursor() as cursor:
            cursor.executemany(update, rows)
        batch = list(logs.filter(pk__gt=batch[-1][0])[:LOGS_AT_ONCE])


def compress(apps: Any, schema_editor: Any) -> None:
    copy_logs(apps, schema_editor, "moves", "log")


def expand(apps: Any, schema_editor: Any) -> None:
    copy_logs(apps, schema_editor, "log", "moves")


class Migration(migrations.Migration):
    dependencies = [("leaderboard", "0002_local_times")]

    operations = [
        migrations.AddField("attempt", "log", LogField(null=True)),
        migrations.RunPython(compress, expand),
        migrations.RemoveField("attempt", "moves"),
        migrations.RenameField("attempt", "log", "moves"),
    ]
