import django.core.validators
import django.db.models.deletion
from django.db import migrations, models

import packs.models.base


class Migration(migrations.Migration):
    initial = True

    dependencies = []

    operations = [
        migrations.CreateModel(
            name="LoadedDemo",
            fields=[
                (
                    "id",
                    models.BigAutoField(
                        auto_created=True, primary_key=True, serialize=False, verbose_name="ID"
                    ),
                ),
                ("slug", models.SlugField(unique=True)),
            ],
        ),
        migrations.CreateModel(
            name="MediaFile",
            fields=[
                (
                    "id",
                    models.BigAutoField(
                        auto_created=True, primary_key=True, serialize=False, verbose_name="ID"
                    ),
                ),
                ("path", models.CharField(max_length=100, unique=True)),
            ],
        ),
        migrations.CreateModel(
            name="Question",
            fields=[
                (
                    "id",
                    models.BigAutoField(
                        auto_created=True, primary_key=True, serialize=False, verbose_name="ID"
                    ),
                ),
                (
                    "comment",
                    models.TextField(
                        blank=True, help_text="Everyone may see it.", verbose_name="comment"
                    ),
                ),
                ("host_comment", models.TextField(blank=True, verbose_name="comment for the host")),
                (
                    "authors",
                    models.TextField(blank=True, help_text="One per line.", verbose_name="authors"),
                ),
                (
                    "sources",
                    models.TextField(blank=True, help_text="One per line.", verbose_name="sources"),
                ),
                (
                    "position",
                    models.PositiveIntegerField(
                        blank=True,
                        help_text="Lower numbers come first. Leave blank to go last.",
                        verbose_name="order",
                    ),
                ),
                ("price", models.IntegerField(default=0, verbose_name="price")),
                ("gap", models.BooleanField(default=False, verbose_name="empty cell")),
                (
                    "kind",
                    models.CharField(
                        choices=[
                            ("simple", "Ordinary"),
                            ("cat", "Cat in the bag"),
                            ("auction", "Auction"),
                            ("no_risk", "No risk"),
                            ("for_all", "For everyone"),
                            ("stake_all", "For everyone, with a stake"),
                            ("other", "Another type"),
                        ],
                        default="simple",
                        max_length=16,
                        verbose_name="type",
                    ),
                ),
                ("other_kind", models.CharField(blank=True, verbose_name="name of the other type")),
                (
                    "right",
                    models.TextField(
                        blank=True,
                        help_text="One per line. The first is shown; the others are accepted too.",
                        verbose_name="right answers",
                    ),
                ),
                (
                    "wrong",
                    models.TextField(
                        blank=True, help_text="One per line.", verbose_name="known wrong answers"
                    ),
                ),
                (
                    "answer_kind",
                    models.CharField(
                        choices=[
                            ("text", "Words"),
                            ("select", "One of the options"),
                            ("number", "A number"),
                            ("point", "A point on the picture"),
                            ("client", "A mini-game"),
                        ],
                        default="text",
                        help_text="With options, the right answer is the option's label.",
                        max_length=16,
                        verbose_name="form of the answer",
                    ),
                ),
                (
                    "deviation",
                    models.FloatField(
                        default=0,
                        help_text="How far off a number or a point may be.",
                        validators=[django.core.validators.MinValueValidator(0)],
                        verbose_name="tolerance",
                    ),
                ),
                (
                    "answer_ms",
                    models.PositiveIntegerField(default=0, verbose_name="time to answer"),
                ),
                (
                    "cat_theme",
                    models.CharField(
                        blank=True,
                        help_text="Leave blank for the cell's own theme.",
                        verbose_name="cat's theme",
                    ),
                ),
                (
                    "cat_minimum",
                    models.PositiveIntegerField(
                        blank=True,
                        help_text="Blank: the cell's price. 0: the round's lowest or highest.",
                        null=True,
                        verbose_name="cat's price",
                    ),
                ),
                (
                    "cat_maximum",
                    models.PositiveIntegerField(
                        blank=True,
                        help_text="Fill in to let the receiver choose a price up to this one.",
                        null=True,
                        verbose_name="cat's highest price",
                    ),
                ),
                (
                    "cat_step",
                    models.PositiveIntegerField(
                        default=0,
                        help_text="0 offers only the two ends.",
                        verbose_name="step between prices",
                    ),
                ),
                (
                    "cat_may_keep",
                    models.BooleanField(default=False, verbose_name="the opener may keep the cat"),
                ),
                (
                    "cat_told",
                    models.CharField(
                        choices=[
                            ("before", "Before the cat is given away"),
                            ("after", "After the cat is given away"),
                            ("no_question", "There is no question, just the points"),
                        ],
                        default="before",
                        max_length=16,
                        verbose_name="theme and price are told",
                    ),
                ),
            ],
            options={
                "verbose_name": "question",
                "verbose_name_plural": "questions",
                "ordering": ["position", "pk"],
                "abstract": False,
            },
        ),
        migrations.CreateModel(
            name="Pack",
            fields=[
                (
                    "id",
                    models.BigAutoField(
                        auto_created=True, primary_key=True, serialize=False, verbose_name="ID"
                    ),
                ),
                (
                    "comment",
                    models.TextField(
                        blank=True, help_text="Everyone may see it.", verbose_name="comment"
                    ),
                ),
                ("host_comment", models.TextField(blank=True, verbose_name="comment for the host")),
                (
                    "authors",
                    models.TextField(blank=True, help_text="One per line.", verbose_name="authors"),
                ),
                (
                    "sources",
                    models.TextField(blank=True, help_text="One per line.", verbose_name="sources"),
                ),
                ("title", models.CharField(blank=True, verbose_name="title")),
                (
                    "language",
                    models.CharField(
                        blank=True, help_text="For example, ru or en.", verbose_name="language"
                    ),
                ),
                ("date", models.CharField(blank=True, verbose_name="date")),
                ("publisher", models.CharField(blank=True, verbose_name="publisher")),
                ("contact", models.CharField(blank=True, verbose_name="contact")),
                (
                    "difficulty",
                    models.IntegerField(blank=True, null=True, verbose_name="difficulty"),
                ),
                ("restriction", models.CharField(blank=True, verbose_name="age limit")),
                (
                    "tags",
                    models.TextField(blank=True, help_text="One per line.", verbose_name="tags"),
                ),
                (
                    "logo_url",
                    models.CharField(
                        blank=True,
                        validators=[packs.models.base.validate_web_url],
                        verbose_name="link to a logo",
                    ),
                ),
                ("logo_name", models.CharField(blank=True, editable=False)),
                ("demo", models.SlugField(blank=True, editable=False)),
                ("source_name", models.CharField(blank=True, editable=False)),
                ("source_format", models.CharField(blank=True, editable=False)),
                ("created_at", models.DateTimeField(auto_now_add=True, verbose_name="added")),
                ("trashed_at", models.DateTimeField(editable=False, null=True)),
                ("whole", models.BooleanField(default=True, editable=False)),
                (
                    "logo",
                    models.ForeignKey(
                        editable=False,
                        null=True,
                        on_delete=django.db.models.deletion.SET_NULL,
                        related_name="logo_of",
                        to="packs.mediafile",
                    ),
                ),
            ],
            options={
                "verbose_name": "pack",
                "verbose_name_plural": "packs",
                "ordering": ["title", "pk"],
            },
        ),
        migrations.AddField(
            model_name="mediafile",
            name="pack",
            field=models.ForeignKey(
                on_delete=django.db.models.deletion.CASCADE, related_name="files", to="packs.pack"
            ),
        ),
        migrations.CreateModel(
            name="Item",
            fields=[
                (
                    "id",
                    models.BigAutoField(
                        auto_created=True, primary_key=True, serialize=False, verbose_name="ID"
                    ),
                ),
                (
                    "position",
                    models.PositiveIntegerField(
                        blank=True,
                        help_text="Lower numbers come first. Leave blank to go last.",
                        verbose_name="order",
                    ),
                ),
                (
                    "part",
                    models.CharField(
                        choices=[
                            ("question", "Question"),
                            ("answer", "Answer"),
                            ("option", "Option"),
                        ],
                        default="question",
                        editable=False,
                        max_length=16,
                    ),
                ),
                ("label", models.CharField(blank=True, verbose_name="label")),
                (
                    "kind",
                    models.CharField(
                        choices=[
                            ("text", "Text"),
                            ("say", "The host's line"),
                            ("image", "Picture"),
                            ("audio", "Sound"),
                            ("video", "Video"),
                            ("html", "Web page"),
                        ],
                        default="text",
                        max_length=16,
                        verbose_name="type",
                    ),
                ),
                ("text", models.TextField(blank=True, verbose_name="text")),
                (
                    "url",
                    models.CharField(
                        blank=True,
                        validators=[packs.models.base.validate_web_url],
                        verbose_name="link",
                    ),
                ),
                ("name", models.CharField(blank=True, editable=False)),
                ("duration_ms", models.PositiveIntegerField(default=0, verbose_name="duration")),
                (
                    "with_next",
                    models.BooleanField(default=False, verbose_name="together with the next"),
                ),
                (
                    "background",
                    models.BooleanField(default=False, verbose_name="in the background"),
                ),
                (
                    "media",
                    models.ForeignKey(
                        editable=False,
                        null=True,
                        on_delete=django.db.models.deletion.SET_NULL,
                        related_name="items",
                        to="packs.mediafile",
                    ),
                ),
                (
                    "question",
                    models.ForeignKey(
                        on_delete=django.db.models.deletion.CASCADE,
                        related_name="items",
                        to="packs.question",
                    ),
                ),
            ],
            options={
                "verbose_name": "fragment",
                "verbose_name_plural": "fragments",
                "ordering": ["position", "pk"],
                "abstract": False,
            },
        ),
        migrations.CreateModel(
            name="ImportNote",
            fields=[
                (
                    "id",
                    models.BigAutoField(
                        auto_created=True, primary_key=True, serialize=False, verbose_name="ID"
                    ),
                ),
                ("message", models.TextField()),
                (
                    "pack",
                    models.ForeignKey(
                        on_delete=django.db.models.deletion.CASCADE,
                        related_name="notes",
                        to="packs.pack",
                    ),
                ),
                (
                    "question",
                    models.ForeignKey(
                        null=True,
                        on_delete=django.db.models.deletion.SET_NULL,
                        related_name="+",
                        to="packs.question",
                    ),
                ),
            ],
            options={
                "ordering": ["pk"],
            },
        ),
        migrations.CreateModel(
            name="Round",
            fields=[
                (
                    "id",
                    models.BigAutoField(
                        auto_created=True, primary_key=True, serialize=False, verbose_name="ID"
                    ),
                ),
                (
                    "comment",
                    models.TextField(
                        blank=True, help_text="Everyone may see it.", verbose_name="comment"
                    ),
                ),
                ("host_comment", models.TextField(blank=True, verbose_name="comment for the host")),
                (
                    "authors",
                    models.TextField(blank=True, help_text="One per line.", verbose_name="authors"),
                ),
                (
                    "sources",
                    models.TextField(blank=True, help_text="One per line.", verbose_name="sources"),
                ),
                (
                    "position",
                    models.PositiveIntegerField(
                        blank=True,
                        help_text="Lower numbers come first. Leave blank to go last.",
                        verbose_name="order",
                    ),
                ),
                ("name", models.CharField(blank=True, verbose_name="name")),
                (
                    "final",
                    models.BooleanField(
                        default=False,
                        help_text="A final plays one question of each theme.",
                        verbose_name="final",
                    ),
                ),
                (
                    "pack",
                    models.ForeignKey(
                        on_delete=django.db.models.deletion.CASCADE,
                        related_name="rounds",
                        to="packs.pack",
                        verbose_name="pack",
                    ),
                ),
            ],
            options={
                "verbose_name": "round",
                "verbose_name_plural": "rounds",
                "ordering": ["position", "pk"],
                "abstract": False,
            },
        ),
        migrations.CreateModel(
            name="Theme",
            fields=[
                (
                    "id",
                    models.BigAutoField(
                        auto_created=True, primary_key=True, serialize=False, verbose_name="ID"
                    ),
                ),
                (
                    "comment",
                    models.TextField(
                        blank=True, help_text="Everyone may see it.", verbose_name="comment"
                    ),
                ),
                ("host_comment", models.TextField(blank=True, verbose_name="comment for the host")),
                (
                    "authors",
                    models.TextField(blank=True, help_text="One per line.", verbose_name="authors"),
                ),
                (
                    "sources",
                    models.TextField(blank=True, help_text="One per line.", verbose_name="sources"),
                ),
                (
                    "position",
                    models.PositiveIntegerField(
                        blank=True,
                        help_text="Lower numbers come first. Leave blank to go last.",
                        verbose_name="order",
                    ),
                ),
                ("name", models.CharField(blank=True, verbose_name="name")),
                (
                    "round",
                    models.ForeignKey(
                        on_delete=django.db.models.deletion.CASCADE,
                        related_name="themes",
                        to="packs.round",
                        verbose_name="round",
                    ),
                ),
            ],
            options={
                "verbose_name": "theme",
                "verbose_name_plural": "themes",
                "ordering": ["position", "pk"],
                "abstract": False,
            },
        ),
        migrations.AddField(
            model_name="question",
            name="theme",
            field=models.ForeignKey(
                on_delete=django.db.models.deletion.CASCADE,
                related_name="questions",
                to="packs.theme",
                verbose_name="theme",
            ),
        ),
    ]
