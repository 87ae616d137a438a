from django.db import migrations, models


class Migration(migrations.Migration):
    dependencies = [
        ("desk", "0002_submission"),
    ]

    operations = [
        migrations.AddField(
            model_name="job",
            name="columns",
            field=models.PositiveSmallIntegerField(null=True),
        ),
        migrations.AlterField(
            model_name="job",
            name="grade",
            field=models.CharField(
                blank=True,
                choices=[
                    ("easy", "Easy"),
                    ("medium", "Medium"),
                    ("hard", "Hard"),
                    ("expert", "Expert"),
                ],
                max_length=6,
            ),
        ),
    ]
