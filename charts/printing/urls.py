from charts.desk.pages import route
from charts.printing.views import print_chart, print_shelf

app_name = "desk-printing"
urlpatterns = [
    route("chart/<int:pk>/", print_chart, "chart", "charts.view_chart"),
    route("shelf/<int:pk>/", print_shelf, "shelf", "charts.view_chart"),
]
