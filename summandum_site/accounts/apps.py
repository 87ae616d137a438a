from django.apps import AppConfig


class AccountsConfig(AppConfig):
    name = "summandum_site.accounts"
