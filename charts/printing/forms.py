"""The form that players and curators fill in to print."""

from collections.abc import Sequence
from typing import Any

from django import forms
from django.contrib.humanize.templatetags.humanize import intcomma
from django.utils.translation import gettext_lazy as _
from django.utils.translation import pgettext_lazy

from charts.printing.orders import Order, Sheet

MOST_CHARTS = 500
MOST_SQUARES = 150_000


class OrderForm(forms.Form):
    """`sheets` is all that there is to choose from. Their charts may lack their clues."""

    paper = forms.ChoiceField(
        label=_("Paper"),
        choices=[("a4", "A4"), ("letter", pgettext_lazy("paper", "Letter"))],
        initial="a4",
        widget=forms.RadioSelect,
    )
    per_page = forms.TypedChoiceField(
        label=_("Charts a page"),
        choices=[(count, count) for count in (1, 2, 4, 6)],
        coerce=int,
        widget=forms.RadioSelect,
    )

    def __init__(self, *args: Any, title: str, sheets: Sequence[Sheet], **kwargs: Any) -> None:
        super().__init__(*args, **kwargs)
        self.label_suffix = ""
        self.title, self.sheets = title, sheets
        count = len(sheets)
        self.initial = {"per_page": 1 if count == 1 else 4, "first": 1}
        if count > 1:
            self.initial["last"] = min(count, MOST_CHARTS)
            for name, label in (("first", _("From chart")), ("last", _("To chart"))):
                self.fields[name] = forms.IntegerField(label=label, min_value=1, max_value=count)

    def _chosen(self) -> Sequence[Sheet]:
        first, last = sorted(self.cleaned_data.get(name, 1) for name in ("first", "last"))
        return self.sheets[first - 1 : last]

    def clean(self) -> None:
        if self.errors:
            return
        order = self.order()
        if len(order.sheets) > MOST_CHARTS or order.squares > MOST_SQUARES:
            raise forms.ValidationError(
                _(
                    "A PDF holds %(charts)s charts and %(squares)s squares at most. "
                    "Choose fewer charts."
                ),
                params={"charts": MOST_CHARTS, "squares": intcomma(MOST_SQUARES)},
            )

    def order(self) -> Order:
        choices = self.cleaned_data
        return Order(
            title=self.title,
            sheets=self._chosen(),
            paper=choices["paper"],
            per_page=choices["per_page"],
            with_solutions=choices.get("with_solutions", False),
        )


class CuratorsOrderForm(OrderForm):
    with_solutions = forms.BooleanField(label="Solutions at the back", required=False)
