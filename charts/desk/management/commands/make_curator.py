import sys
from argparse import ArgumentParser
from getpass import getpass
from typing import Any

from django.contrib.auth.password_validation import validate_password
from django.core.exceptions import ValidationError
from django.core.management import BaseCommand, CommandError
from django.db import transaction

from charts.desk.curators import promote
from charts.desk.management.database import check_database
from summandum_site.accounts.models import Player


class Command(BaseCommand):
    help = (
        "Make an account a curator. For a new name, it asks for a password, "
        "or reads one line of standard input if that is not a terminal."
    )
    requires_system_checks = []

    def add_arguments(self, parser: ArgumentParser) -> None:
        parser.add_argument("name", metavar="NAME")

    def handle(self, *args: Any, **options: Any) -> None:
        check_database()
        try:
            player = Player.objects.get_by_natural_key(options["name"])
        except Player.DoesNotExist:
            player = _create(options["name"])
            self.stdout.write(f"Made the account {player}.")
        else:
            promote(player)
            self.stdout.write(f"Found the account {player}, which keeps its password.")
        self.stdout.write("It is now a curator, and signs in at /admin/.")


def _create(typed: str) -> Player:
    try:
        name = Player.objects.clean_free_name(typed)
        password = _ask_password()
        validate_password(password)
        with transaction.atomic():
            player = Player.objects.create_user(name, password)
            promote(player)
    except ValidationError as error:
        raise CommandError(" ".join(error.messages)) from error
    return player


def _ask_password() -> str:
    if not sys.stdin.isatty():
        if password := sys.stdin.readline().rstrip("\r\n"):
            return password
        raise CommandError("A new account needs a password, and standard input held none.")
    password = getpass("Password: ")
    if getpass("Password again: ") != password:
        raise CommandError("The two passwords differ.")
    return password
