from charts.desk.pages import route
from frontend.editor import views

app_name = "editor"
urlpatterns = [
    route("chart/<int:pk>/", views.edit, "chart", "charts.add_chart", "charts.change_chart"),
    route("<slug:kind>/offer/", views.offer, "offer", "charts.add_chart"),
    route("<slug:kind>/", views.draw, "new", "charts.add_chart"),
    route("<slug:kind>/examine/", views.examine, "examine", "charts.add_chart"),
    route("<slug:kind>/redraw/", views.redraw, "redraw", "charts.add_chart"),
]
