from django.db import migrations, models

HOLDS = [
    ("too_fast", "Under 200 ms a cell."),
    ("far_under_record", "Under a third of the previous record."),
]
REWORD = "UPDATE leaderboard_fastesttime SET held_because = %s WHERE held_because = %s"


class Migration(migrations.Migration):
    dependencies = [("leaderboard", "0003_compact_logs")]

    operations = [
        migrations.AlterField(
            "fastesttime",
            "held_because",
            models.CharField(blank=True, choices=HOLDS, max_length=80),
        ),
        migrations.AddField("board", "record_ms", models.PositiveBigIntegerField(null=True)),
        migrations.RunSQL(
            [(REWORD, [code, sentence]) for code, sentence in HOLDS],
            [(REWORD, [sentence, code]) for code, sentence in HOLDS],
        ),
        migrations.RunSQL(
            "UPDATE leaderboard_board SET record_ms ="
            " (SELECT time_ms FROM leaderboard_fastesttime WHERE id = record_id)",
            migrations.RunSQL.noop,
        ),
    ]
