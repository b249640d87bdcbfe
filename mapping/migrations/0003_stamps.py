from django.db import migrations, models


class Migration(migrations.Migration):
    dependencies = [
        ("mapping", "0002_tallies"),
    ]

    operations = [
        migrations.CreateModel(
            name="Stamp",
            fields=[
                ("taxon", models.IntegerField(db_column="taxon_id", primary_key=True, serialize=False)),
                ("value", models.BigIntegerField()),
            ],
        ),
    ]
