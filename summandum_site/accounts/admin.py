from django.contrib import admin
from django.db.models import QuerySet
from django.http import HttpRequest

from summandum_site.accounts.models import Player


@admin.register(Player)
class PlayerAdmin(admin.ModelAdmin[Player]):
    """For superusers, who give rights here. Accounts are made by signing up."""

    list_display = ["name", "joined_at", "is_staff", "is_barred"]
    search_fields = ["name_key__startswith"]
    ordering = ["-pk"]
    show_full_result_count = False
    fields = ["name", "email", "joined_at", "is_active", "is_staff", "is_superuser", "groups"]
    readonly_fields = ["name", "joined_at"]
    filter_horizontal = ["groups"]

    def get_queryset(self, request: HttpRequest) -> QuerySet[Player]:
        return super().get_queryset(request).exclude(name=None)

    def has_add_permission(self, request: HttpRequest) -> bool:
        return False
