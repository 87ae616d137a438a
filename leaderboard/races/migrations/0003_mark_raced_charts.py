from typing import Any

from django.db import migrations


def mark_raced_charts(apps: Any, schema_editor: Any) -> None:
    """Only those whose rooms are still open can be told from free charts."""
    charts = apps.get_model("charts", "Chart").objects.using(schema_editor.connection.alias)
    charts.filter(race__is_over=True).update(was_raced=True)


class Migration(migrations.Migration):
    dependencies = [
        ("charts", "0002_raced_charts"),
        ("races", "0002_timed_out_and_deleted_players"),
    ]

    operations = [migrations.RunPython(mark_raced_charts, migrations.RunPython.noop)]
