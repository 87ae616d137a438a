from django.conf import settings
from django.db import migrations, models


class Migration(migrations.Migration):
    dependencies = [
        ("accounts", "0002_skeletons_removed_names_and_mail"),
        ("moderation", "0001_initial"),
    ]
    operations = [
        migrations.AlterField(
            "removedname",
            "decision",
            models.OneToOneField("moderation.decision", models.CASCADE, related_name="+"),
        ),
        migrations.AlterField(
            "removedname",
            "still_used_by",
            models.ForeignKey(
                settings.AUTH_USER_MODEL, models.SET_NULL, null=True, related_name="+"
            ),
        ),
        migrations.AddField(
            "decision",
            "removed_name",
            models.OneToOneField(
                "accounts.removedname", models.PROTECT, null=True, related_name="decision"
            ),
        ),
    ]
