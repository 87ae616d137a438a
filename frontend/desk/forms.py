"""What the desk asks before it acts on shelves and charts."""

from datetime import datetime
from typing import Any

from django import forms
from django.utils import timezone

from charts.desk.exporting import formats_for
from charts.models import Shelf
from game.kinds import KINDS


class DeskForm(forms.Form):
    template_name = "desk/fields.html"


class DateInput(forms.DateTimeInput):
    input_type = "datetime-local"

    def __init__(self, attrs: dict[str, Any] | None = None) -> None:
        super().__init__(attrs, "%Y-%m-%dT%H:%M")


class ShelfField(forms.ModelChoiceField[Shelf]):
    def label_from_instance(self, shelf: Shelf) -> str:
        game = KINDS[shelf.kind].title
        return shelf.title if game in shelf.title else f"{shelf.title} ({game})"


class PublishForm(DeskForm):
    publish_at = forms.DateTimeField(label="Date and time (UTC)", required=False, widget=DateInput)

    def __init__(self, *args: Any, **kwargs: Any) -> None:
        super().__init__(*args, **kwargs)
        now = f"{timezone.now():%H:%M}"
        self.fields["publish_at"].help_text = f"Leave it empty to publish now. It is {now} UTC."

    def clean_publish_at(self) -> datetime | None:
        date: datetime | None = self.cleaned_data["publish_at"]
        # Perhaps a slip of the year, and what players have seen cannot be taken back.
        if date and date <= timezone.now():
            raise forms.ValidationError("That time has passed. Empty the field to publish now.")
        return date


class PublishShelfForm(PublishForm):
    with_drafts = forms.BooleanField(
        label="Publish the draft charts too", required=False, initial=True
    )


class PlaceForm(DeskForm):
    place = forms.IntegerField(
        min_value=1, required=False, help_text="1 is the first. Leave it empty for the end."
    )


class MoveForm(PlaceForm):
    shelf = ShelfField(Shelf.objects.all(), empty_label=None)

    field_order = ["shelf", "place"]

    def __init__(self, *args: Any, kinds: set[str], **kwargs: Any) -> None:
        super().__init__(*args, **kwargs)
        self.fields["shelf"].queryset = Shelf.objects.filter(kind__in=kinds)  # type: ignore[attr-defined]


class ExportForm(DeskForm):
    format = forms.ChoiceField(widget=forms.RadioSelect, initial="shelf")

    def __init__(self, *args: Any, shelf: Shelf, **kwargs: Any) -> None:
        super().__init__(*args, **kwargs)
        choices = [(name, each.title) for name, each in formats_for(shelf).items()]
        self.fields["format"].choices = choices  # type: ignore[attr-defined]
