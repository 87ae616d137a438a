from django.db import migrations


class Migration(migrations.Migration):
    dependencies = [("moderation", "0003_move_removed_names")]
    operations = [migrations.DeleteModel("RemovedName")]
