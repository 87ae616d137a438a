from django.contrib import admin

from charts.desk.chart_admin import ChartAdmin
from charts.desk.shelf_admin import ShelfAdmin
from charts.models import Chart, Shelf

admin.site.register(Shelf, ShelfAdmin)
admin.site.register(Chart, ChartAdmin)
