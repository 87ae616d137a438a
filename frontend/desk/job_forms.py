"""The forms that start an import, or the making of charts."""

from collections.abc import Iterator
from contextlib import contextmanager
from typing import Any

from django import forms
from django.core.files.uploadedfile import UploadedFile
from django.db.models import QuerySet

from charts.desk.arranging import check_game
from charts.desk.importing import File
from charts.desk.models import Upload
from charts.models import GRADE_CHOICES, KIND_CHOICES, Shelf
from frontend.desk.forms import DeskForm, ShelfField
from game.errors import ChartError
from game.formats.limits import MAX_BYTES, MAX_CHARTS, MEGABYTE
from game.generating import check_grade, check_size, describe_sizes
from game.grid import Grade
from game.kinds import KINDS
from game.sizes import read_size

MOST_GENERATED = 1_000
UPLOAD_LIMIT = f"{MAX_BYTES // MEGABYTE} MB"


class FilesInput(forms.FileInput):
    allow_multiple_selected = True


class FilesField(forms.FileField):
    widget = FilesInput

    def clean(self, data: Any, initial: Any = None) -> list[UploadedFile]:
        clean_one = super().clean
        return [clean_one(file, initial) for file in data or () if file]


class OntoShelfForm(DeskForm):
    shelf = ShelfField(Shelf.objects.all(), label="Onto", required=False, empty_label="A new shelf")
    title = forms.CharField(label="Title of the new shelf", max_length=80, required=False)


class ImportForm(OntoShelfForm):
    uploads = FilesField(
        label="Files",
        required=False,
        allow_empty_file=True,
        help_text="Text, CSV, TSV, xlsx, xls, ods, puzz.link addresses, pzprv3 or a shelf file. "
        f"Up to {UPLOAD_LIMIT} and {MAX_CHARTS:,} charts.",
    )
    leave_out = forms.ModelMultipleChoiceField(
        Upload.objects.none(),
        label="These files are still in the import. Tick any to leave out.",
        required=False,
        widget=forms.CheckboxSelectMultiple,
    )
    text = forms.CharField(
        label="Or paste charts",
        required=False,
        strip=False,  # A leading tab is an empty cell.
        widget=forms.Textarea({"rows": 7, "spellcheck": "false", "wrap": "off"}),
        help_text="Grids with a blank line between them, or puzz.link addresses, one a line.",
    )
    author = forms.CharField(max_length=200, required=False)
    source = forms.CharField(
        max_length=500,
        required=False,
        help_text="Players see the author and source. A shelf file’s own credits come first.",
    )

    field_order = ["leave_out", "uploads", "text", "shelf", "title"]

    def __init__(self, *args: Any, earlier_uploads: QuerySet[Upload], **kwargs: Any) -> None:
        """`earlier_uploads` are the files of the import that this one corrects."""
        super().__init__(*args, **kwargs)
        self.earlier_uploads = earlier_uploads
        if earlier_uploads.exists():
            self.fields["leave_out"].queryset = earlier_uploads.defer("data")  # type: ignore[attr-defined]
            self.fields["uploads"].help_text = "A file replaces an earlier one of the same name."
        else:
            del self.fields["leave_out"]

    def _kept_files(self) -> list[File]:
        replaced = {file.name for file in self.cleaned_data["uploads"]}
        kept = self.earlier_uploads.exclude(pk__in=self.cleaned_data.get("leave_out", []))
        return [File(each.name, bytes(each.data)) for each in kept if each.name not in replaced]

    def clean(self) -> None:
        if self.errors:
            return
        uploads, text = self.cleaned_data["uploads"], self.cleaned_data["text"]
        pasted = [File("", text.encode())] if text.strip() else []
        kept = self._kept_files()
        if not (kept or uploads or pasted):
            raise forms.ValidationError("Choose a file, or paste some charts.")
        sizes = [*(file.size for file in uploads), *(len(file.data) for file in kept + pasted)]
        if sum(sizes) > MAX_BYTES:
            raise forms.ValidationError(f"This is over the limit of {UPLOAD_LIMIT} for an import.")
        self.cleaned_data["files"] = (
            kept + [File(file.name, file.read()) for file in uploads] + pasted
        )


class GenerateForm(OntoShelfForm):
    kind = forms.ChoiceField(
        label="Game", choices=KIND_CHOICES, initial=next(iter(KINDS)), widget=forms.RadioSelect
    )
    size = forms.CharField(
        initial=7,
        max_length=20,
        help_text="One number, or columns by rows such as 11x17. A clue border counts. "
        + " ".join(f"{describe_sizes(grid)}." for grid in KINDS.values()),
    )
    grade = forms.ChoiceField(
        choices=[("mixed", "Easy to hard"), *GRADE_CHOICES],
        initial="mixed",
        widget=forms.RadioSelect,
    )
    count = forms.IntegerField(label="How many", initial=50, min_value=1, max_value=MOST_GENERATED)

    field_order = ["kind", "size", "grade", "count"]

    def clean(self) -> None:
        if self.errors:
            return
        answers = self.cleaned_data
        kind, shelf = answers["kind"], answers["shelf"]
        answers["grade"] = None if answers["grade"] == "mixed" else Grade(answers["grade"])
        with self._blaming("size"):
            answers["size"] = read_size(answers["size"])
            check_size(KINDS[kind], answers["size"])
        with self._blaming("grade"):
            check_grade(KINDS[kind], answers["grade"])
        with self._blaming("shelf"):
            check_game(kind, shelf_kind=shelf.kind if shelf else kind)

    @contextmanager
    def _blaming(self, field: str) -> Iterator[None]:
        try:
            yield
        except ChartError as error:
            self.add_error(field, str(error))
