import sys

import pytest
from django.core.management import CommandError, call_command
from django.db import OperationalError

from summandum_site import backups
from summandum_site.accounts.models import Player
from summandum_site.management.commands import restore, serve
from tests.factories import make_account


def test_windows_is_told_to_use_wsl(monkeypatch):
    with monkeypatch.context() as patch, pytest.raises(CommandError, match="WSL"):  # noqa: PT012
        patch.setattr(sys, "platform", "win32")
        call_command(serve.Command())


def test_a_restore_whose_vacuum_fails_says_that_it_restored(db, monkeypatch, capsys):
    def fail():
        raise OperationalError("No space left on device")

    monkeypatch.setattr(restore, "restore", lambda file: make_account("Ada"))
    monkeypatch.setattr(restore, "call_command", lambda *args, **options: None)
    monkeypatch.setattr(restore, "analyse", fail)
    call_command("restore", "file")
    said = capsys.readouterr()
    assert "Restored 1 players" in said.out
    assert "No space left" in said.err


def test_a_table_is_copied_whole_however_many_batches_it_takes(db, monkeypatch):
    monkeypatch.setattr(backups, "BATCH", 2)
    keys = [make_account().pk for _ in range(5)]
    assert [row[0] for row in backups.rows_of(Player, "default")] == keys
