from charts.desk.pages import route
from charts.editor import views

app_name = "editor"
urlpatterns = [
    route("chart/<int:pk>/", views.edit, "chart", "add_chart", "change_chart"),
    route("summandum/offer/", views.offer, "offer", "add_chart"),
    route("<slug:kind>/", views.draw, "new", "add_chart"),
    route("<slug:kind>/examine/", views.examine, "examine", "add_chart"),
    route("<slug:kind>/redraw/", views.redraw, "redraw", "add_chart"),
]
