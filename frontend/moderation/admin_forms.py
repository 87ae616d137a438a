from typing import Any

from django import forms

from charts.models import Chart
from leaderboard.models import FastestTime, TimeStatus
from leaderboard.moderation.models import LONGEST_REMARK, Act
from summandum_site.accounts.models import Player
from summandum_site.accounts.names import MOST_CODE_POINTS


class DecisionForm(forms.Form):
    act = forms.TypedChoiceField(
        choices=Act.choices, coerce=Act, error_messages={"required": "Choose an act."}
    )
    reason = forms.CharField(
        max_length=LONGEST_REMARK,
        error_messages={
            "required": "Give a reason.",
            "max_length": f"A reason has {LONGEST_REMARK} characters at most.",
        },
    )
    player = forms.ModelChoiceField(
        Player.objects.exclude(name=None),
        error_messages={"invalid_choice": "That account is gone."},
    )
    name = forms.CharField(help_text="The player's name as the curator saw it.")
    time = forms.ModelChoiceField(
        FastestTime.objects.all(),
        required=False,
        error_messages={"invalid_choice": "That time is gone."},
    )

    def clean(self) -> dict[str, Any]:
        name = self.cleaned_data.pop("name", None)
        if player := self.cleaned_data.get("player"):
            player.name = name
        return self.cleaned_data


class SearchForm(forms.Form):
    player = forms.CharField(
        required=False,
        max_length=MOST_CODE_POINTS,
        widget=forms.TextInput({"placeholder": "A name, or its start"}),
    )
    chart = forms.CharField(
        required=False,
        max_length=300,
        widget=forms.TextInput({"placeholder": "Its slug or address"}),
    )
    status = forms.ChoiceField(choices=[("", "Any"), *TimeStatus.choices], required=False)

    def clean_chart(self) -> Chart | None:
        typed = self.cleaned_data["chart"]
        if not typed:
            return None
        slug = typed.rpartition("/charts/")[2].strip("/").partition("/")[0]
        if chart := Chart.objects.without_clues().filter(slug=slug).first():
            return chart
        raise forms.ValidationError(f"No chart has the slug “{slug}”.")
