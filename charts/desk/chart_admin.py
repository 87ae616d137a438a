from django.contrib import admin
from django.db.models import QuerySet
from django.http import HttpRequest

from charts.models import Chart, Origin


class ChartAdmin(admin.ModelAdmin[Chart]):
    fields = ["status", "publish_at", "author", "source"]

    def get_queryset(self, request: HttpRequest) -> QuerySet[Chart]:
        return Chart.objects.filter(origin=Origin.SHELF).without_clues()
