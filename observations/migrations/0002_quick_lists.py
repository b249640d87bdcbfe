import django.contrib.gis.db.models.fields
import django.db.models.deletion
import django.db.models.functions.datetime
from django.conf import settings
from django.db import migrations, models


class Migration(migrations.Migration):
    dependencies = [
        ("observations", "0001_initial"),
        ("places", "0001_initial"),
        ("species", "0002_initial"),
        migrations.swappable_dependency(settings.AUTH_USER_MODEL),
    ]

    operations = [
        migrations.RemoveIndex(
            model_name="observation",
            name="newest",
        ),
        migrations.AlterField(
            model_name="determination",
            name="author",
            field=models.ForeignKey(
                db_index=False,
                null=True,
                on_delete=django.db.models.deletion.SET_NULL,
                related_name="determinations",
                to=settings.AUTH_USER_MODEL,
            ),
        ),
        migrations.AlterField(
            model_name="observation",
            name="location",
            field=django.contrib.gis.db.models.fields.PointField(null=True, srid=4326),
        ),
        migrations.AlterField(
            model_name="observation",
            name="taxon",
            field=models.ForeignKey(
                blank=True,
                db_index=False,
                null=True,
                on_delete=django.db.models.deletion.PROTECT,
                related_name="%(class)ss",
                to="species.taxon",
            ),
        ),
        migrations.AlterField(
            model_name="publicobservation",
            name="position",
            field=models.BigIntegerField(),
        ),
        migrations.AlterField(
            model_name="publicobservation",
            name="taxon",
            field=models.ForeignKey(
                blank=True,
                db_index=False,
                null=True,
                on_delete=django.db.models.deletion.PROTECT,
                related_name="%(class)ss",
                to="species.taxon",
            ),
        ),
        migrations.AddIndex(
            model_name="determination",
            index=models.Index(
                condition=models.Q(("author__isnull", False)),
                fields=["author", "id"],
                include=("kind",),
                name="by_author",
            ),
        ),
        migrations.AddIndex(
            model_name="observation",
            index=models.Index(fields=["created_at", "taxon", "observed_on"], name="newest"),
        ),
        migrations.AddIndex(
            model_name="observation",
            index=models.Index(fields=["taxon", "created_at"], name="newest_by_taxon"),
        ),
        migrations.AddIndex(
            model_name="observation",
            index=models.Index(fields=["observed_on"], name="true_date"),
        ),
        migrations.AddIndex(
            model_name="observation",
            index=models.Index(fields=["status"], name="true_status"),
        ),
        migrations.AddIndex(
            model_name="observation",
            index=models.Index(fields=["region"], name="true_region"),
        ),
        migrations.AddIndex(
            model_name="observation",
            index=models.Index(
                condition=models.Q(("cultivated", True)), fields=["created_at"], name="true_cultivated"
            ),
        ),
        migrations.AddIndex(
            model_name="observation",
            index=models.Index(
                condition=models.Q(("status", "pending")), fields=["queued_at"], name="queue_by_age"
            ),
        ),
        migrations.AddIndex(
            model_name="publicobservation",
            index=models.Index(fields=["position", "taxon"], name="by_position"),
        ),
        migrations.AddIndex(
            model_name="publicobservation",
            index=models.Index(fields=["taxon", "position"], name="by_taxon"),
        ),
        migrations.AddIndex(
            model_name="publicobservation",
            index=models.Index(fields=["division", "position"], name="by_division"),
        ),
        migrations.AddIndex(
            model_name="publicobservation",
            index=models.Index(
                django.db.models.functions.datetime.ExtractMonth("observed_on"),
                models.F("position"),
                name="by_month",
            ),
        ),
        migrations.AddIndex(
            model_name="publicobservation",
            index=models.Index(fields=["status"], name="by_status"),
        ),
        migrations.AddIndex(
            model_name="publicobservation",
            index=models.Index(fields=["region"], name="by_region"),
        ),
        migrations.AddIndex(
            model_name="publicobservation",
            index=models.Index(
                condition=models.Q(("cultivated", True)), fields=["position"], name="cultivated"
            ),
        ),
    ]
