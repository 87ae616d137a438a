from django.db import migrations, models


class Migration(migrations.Migration):
    dependencies = [
        ("charts", "0002_raced_charts"),
    ]

    operations = [
        migrations.AlterField(
            model_name="chart",
            name="grade",
            field=models.CharField(
                blank=True,
                choices=[
                    ("easy", "Easy"),
                    ("medium", "Medium"),
                    ("hard", "Hard"),
                    ("expert", "Expert"),
                ],
                editable=False,
                max_length=6,
            ),
        ),
    ]
