from django.contrib import admin
from django.db.models import QuerySet
from django.http import HttpRequest

from summandum_site.accounts.models import Player


@admin.register(Player)
class PlayerAdmin(admin.ModelAdmin[Player]):
    """For superusers, who give rights here. Accounts are made by signing up."""

    list_display = ["name", "joined_at", "is_staff", "is_barred"]
    list_per_page = 25
    search_fields = ["name"]
    search_help_text = "The beginning of a name."
    ordering = ["-pk"]
    show_full_result_count = False
    fields = ["name", "email", "joined_at", "is_active", "is_staff", "is_superuser", "groups"]
    readonly_fields = ["name", "joined_at"]
    filter_horizontal = ["groups"]

    def get_queryset(self, request: HttpRequest) -> QuerySet[Player]:
        return super().get_queryset(request).exclude(name=None)

    def get_search_results(
        self, request: HttpRequest, queryset: QuerySet[Player], search_term: str
    ) -> tuple[QuerySet[Player], bool]:
        # Django would search for each word of a name apart.
        found = queryset & Player.objects.named_from(search_term)
        return found if search_term else queryset, False

    def has_add_permission(self, request: HttpRequest) -> bool:
        return False

    def has_delete_permission(self, request: HttpRequest, obj: Player | None = None) -> bool:
        """Players delete their own accounts. A superuser can stop one from signing in."""
        return False
