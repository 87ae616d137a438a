from django.apps import AppConfig


class ModerationPagesConfig(AppConfig):
    name = "frontend.moderation"
    label = "moderation_pages"
