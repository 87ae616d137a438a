from django.apps import AppConfig


class LanguagesConfig(AppConfig):
    name = "frontend.languages"

    def ready(self) -> None:
        from frontend.languages.compiling import compile_once

        # In every process, since a worker writes mail and PDFs, and may have a folder of its own.
        compile_once()
