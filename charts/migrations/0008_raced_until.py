from typing import Any

from django.db import migrations, models


def date_raced_charts(apps: Any, schema_editor: Any) -> None:
    """When their races ended is not known, so no claim on them is spared the copy rule."""
    charts = apps.get_model("charts", "Chart").objects.using(schema_editor.connection.alias)
    charts.filter(was_raced=True).update(raced_until=models.F("created_at"))


class Migration(migrations.Migration):
    dependencies = [("charts", "0007_own_origin"), ("races", "0003_mark_raced_charts")]

    operations = [
        migrations.AddField(
            "chart", "raced_until", models.DateTimeField(editable=False, null=True)
        ),
        migrations.RunPython(date_raced_charts, migrations.RunPython.noop),
        migrations.RemoveField("chart", "was_raced"),
    ]
