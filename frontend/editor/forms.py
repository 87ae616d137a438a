from typing import Any

from django import forms

from charts.models import Chart, Shelf


class SaveForm(forms.ModelForm[Chart]):
    """Only read from: `saving` writes the chart."""

    shelf = forms.ModelChoiceField(Shelf.objects.none(), empty_label="Choose a shelf")

    class Meta:
        model = Chart
        fields = ["author", "source"]

    field_order = ["shelf"]

    def __init__(self, *args: Any, kind: str, **kwargs: Any) -> None:
        super().__init__(*args, **kwargs)
        self.label_suffix = ""
        self.shelves = Shelf.objects.filter(kind=kind)
        self.fields["shelf"].queryset = self.shelves  # type: ignore[attr-defined]


class SizeForm(forms.Form):
    """A square sketch sends no columns."""

    rows = forms.IntegerField()
    columns = forms.IntegerField(required=False)
