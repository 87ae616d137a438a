from django.apps import AppConfig


class AccountPagesConfig(AppConfig):
    name = "frontend.accounts"
    label = "account_pages"

    def ready(self) -> None:
        from django.contrib.auth.signals import user_logged_in

        from frontend.accounts.signing_in import welcome

        # Django's own hook is the one that the site's forms and the desk's all pass through.
        user_logged_in.connect(welcome)
