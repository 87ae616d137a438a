from typing import Any

from django.db import migrations

from game.kinds import load_grid


def grade_the_ungraded(apps: Any, schema_editor: Any) -> None:
    """A chart that needed a trial may now be expert. Every other keeps its grade."""
    database = schema_editor.connection.alias
    charts = apps.get_model("charts", "Chart").objects.using(database)
    for pk in list(charts.filter(grade="").values_list("pk", flat=True)):
        if grade := load_grid(*charts.values_list("kind", "text").get(pk=pk)).grade():
            charts.filter(pk=pk).update(grade=grade)


class Migration(migrations.Migration):
    dependencies = [("charts", "0003_expert_grade")]

    operations = [migrations.RunPython(grade_the_ungraded, migrations.RunPython.noop)]
