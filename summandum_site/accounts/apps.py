from django.apps import AppConfig


class AccountsConfig(AppConfig):
    name = "summandum_site.accounts"

    def ready(self) -> None:
        from django.contrib.auth.signals import user_logged_in

        from summandum_site.accounts.players import join_guest_to_account

        user_logged_in.connect(join_guest_to_account)
