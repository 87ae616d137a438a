from django.apps import AppConfig
from django.utils.translation import gettext

from game.language import translate_with


class LanguagesConfig(AppConfig):
    name = "frontend.languages"

    def ready(self) -> None:
        from frontend.languages.compiling import compile_once

        # In every process, since a worker writes mail and PDFs, and may have a folder of its own.
        compile_once()
        translate_with(gettext)
