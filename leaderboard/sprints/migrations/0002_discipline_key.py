from django.db import migrations


class Migration(migrations.Migration):
    dependencies = [("sprints", "0001_initial")]

    operations = [migrations.RenameField("sprint", "discipline", "discipline_key")]
