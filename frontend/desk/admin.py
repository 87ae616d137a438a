from django.contrib import admin

from charts.models import Chart, Shelf
from frontend.desk.chart_admin import ChartAdmin
from frontend.desk.shelf_admin import ShelfAdmin

admin.site.register(Shelf, ShelfAdmin)
admin.site.register(Chart, ChartAdmin)
