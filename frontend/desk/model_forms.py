"""The forms of one shelf and of one chart."""

from typing import Any

from django import forms

from charts.desk.arranging import free_slug
from charts.models import KIND_CHOICES, Chart, Shelf
from frontend.desk.forms import DateInput, DeskForm


class ShelfForm(forms.ModelForm[Shelf]):
    template_name = DeskForm.template_name

    slug = forms.SlugField(
        max_length=50,
        required=False,
        help_text="The end of its address. Leave it empty to get one from the title.",
    )
    kind = forms.ChoiceField(label="Game", choices=KIND_CHOICES, widget=forms.RadioSelect)

    class Meta:
        model = Shelf
        fields = ["title", "kind", "description", "slug", "status", "publish_at"]
        widgets = {"status": forms.RadioSelect, "publish_at": DateInput}
        help_texts = {"description": "One line, which players read in the atlas."}

    def __init__(self, *args: Any, **kwargs: Any) -> None:
        super().__init__(*args, **kwargs)
        # A shelf begins as a draft, and never changes its game.
        for name in ["kind"] if self.instance.pk else ["status", "publish_at"]:
            self.fields.pop(name, None)

    def clean_slug(self) -> str:
        slug: str = self.cleaned_data["slug"] or self.instance.slug
        return slug or free_slug(self.cleaned_data.get("title", ""))


class ChartForm(forms.ModelForm[Chart]):
    template_name = DeskForm.template_name

    class Meta:
        model = Chart
        fields = ["status", "publish_at", "author", "source"]
        widgets = {"status": forms.RadioSelect, "publish_at": DateInput}
        help_texts = {"source": "Players see the author and the source."}
