from django.contrib import admin

from charts.models import Shelf


class ShelfAdmin(admin.ModelAdmin[Shelf]):
    fields = ["title", "slug", "kind", "description", "status", "publish_at"]
