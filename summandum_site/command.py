import os
import sys
from io import TextIOWrapper

from django.core.management import execute_from_command_line


def main() -> None:
    if isinstance(sys.stdout, TextIOWrapper):
        # A pipe on Windows has no minus sign, and no name in another script.
        sys.stdout.reconfigure(errors="backslashreplace")
    try:
        execute_from_command_line()
        sys.stdout.flush()
    except BrokenPipeError:
        # The reader has had enough, as `head` does. Python would flush again as it exits.
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
        sys.exit(1)
