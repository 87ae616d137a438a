from argparse import ArgumentParser
from typing import Any

from babel import UnknownLocaleError
from django.conf import settings
from django.conf.locale import LANG_INFO
from django.core.exceptions import ImproperlyConfigured
from django.core.management import BaseCommand, CommandError

from frontend.languages.catalogues import (
    file_of,
    find_faults,
    forms_of,
    read_catalogue,
    update_catalogue,
)
from frontend.languages.extracting import extract_all


class Command(BaseCommand):
    help = "Bring the catalogues up to date with the source's sentences, or check them."
    requires_system_checks = []

    def add_arguments(self, parser: ArgumentParser) -> None:
        parser.add_argument("languages", nargs="*", help="Such as de. A new one is added.")
        parser.add_argument(
            "--check", action="store_true", help="Change nothing, and fail on any fault."
        )

    def handle(self, *args: Any, languages: list[str], check: bool, **options: Any) -> None:
        source, count = extract_all(), 0
        for language in languages or [code for code, _ in settings.LANGUAGES[1:]]:
            if language not in LANG_INFO or language == settings.LANGUAGE_CODE:
                raise CommandError(f"{language!r} is not a code such as de or pt-br.")
            try:
                if not check:
                    update_catalogue(language, source)
                faults = list(find_faults(read_catalogue(language), source))
            except (ImproperlyConfigured, UnknownLocaleError) as error:
                raise CommandError(error) from error
            for fault, message in faults if check else []:
                self.stdout.write(f"{language}: {fault}: {forms_of(message.id)[0]}")
            self.stdout.write(f"{file_of(language)}: {len(faults)} of {len(source)} need work.")
            count += len(faults)
        if check and count:
            raise CommandError("Run scripts/translations, then correct the catalogues.")
