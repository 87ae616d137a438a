import gc
import os
import socket
import sys
from argparse import ArgumentParser, ArgumentTypeError
from pathlib import Path
from typing import Any

import uvicorn
from django.conf import settings
from django.core.management import BaseCommand, CommandError, call_command
from django.db import OperationalError, connections
from django.urls import reverse

from summandum_site.background import keep_worker_running
from summandum_site.edge.heads import TimedHeads
from summandum_site.edge.metrics import serve_metrics

UNUSED_STATIC_FILES = ["*.map", "redoc", "rest_framework", "htm*x-4*", "swagger-ui-es-*"]
LARGEST_SOCKET_MESSAGE = 4096
# Longer than a proxy keeps an idle connection, or it would send on one that we are closing.
# Most keep one for a minute, and Google's for ten.
IDLE_SECONDS, IDLE_SECONDS_BEHIND_PROXY = 75, 620


def port_number(text: str) -> int:
    if not text.isdecimal() or int(text) > 65535:
        raise ArgumentTypeError(f"{text!r} is not a port from 0 to 65535")
    return int(text)


class Command(BaseCommand):
    help = "Migrate, add the shipped shelves once, and serve the site."
    requires_system_checks = []

    def add_arguments(self, parser: ArgumentParser) -> None:
        parser.add_argument("--host", default="127.0.0.1")
        parser.add_argument("--port", type=port_number, default=8000)
        parser.add_argument(
            "--prepared", action="store_true", help="`summandum prepare` has already been run."
        )

    def handle(self, *args: Any, host: str, port: int, prepared: bool, **options: Any) -> None:
        if sys.platform == "win32":
            raise CommandError(
                "The server does not run on Windows itself. Run it in WSL (`wsl --install`)."
            )
        from summandum_site.edge.sockets import raise_file_limit  # Windows cannot import it.

        raise_file_limit()
        listener = self.listen(host, port)
        if settings.METRICS_ADDRESS:
            self.listen_for_prometheus(settings.METRICS_ADDRESS)
        if not prepared:
            self.prepare_database()
        self.collect_static_files()
        if not settings.REDIS_URL:
            keep_worker_running()

        name = {"0.0.0.0": "127.0.0.1", "::": "[::1]"}.get(host) or (  # noqa: S104
            f"[{host}]" if ":" in host else host
        )
        settings.ALLOWED_HOSTS.append(name)
        config = uvicorn.Config(
            "summandum_site.asgi:application",
            http=TimedHeads,
            lifespan="off",
            log_config=None,
            server_header=False,
            forwarded_allow_ips=settings.TRUSTED_PROXIES,
            ws_max_size=LARGEST_SOCKET_MESSAGE,
            ws_per_message_deflate=False,
            timeout_keep_alive=IDLE_SECONDS_BEHIND_PROXY
            if settings.TRUSTED_PROXIES
            else IDLE_SECONDS,
            timeout_graceful_shutdown=5,
        )
        config.load()
        reverse("atlas")  # Imports every view now, which the first players would wait for.
        # What is loaded by now stays, so the collector need not keep looking at it.
        gc.freeze()
        gc.set_threshold(10_000)
        self.stdout.write(f"Summandum is at http://{name}:{listener.getsockname()[1]}/")
        self.stdout.flush()
        try:
            uvicorn.Server(config).run([listener])
        except KeyboardInterrupt:
            self.stdout.write("Stopped.")

    def listen(self, host: str, port: int) -> socket.socket:
        family = socket.AF_INET6 if ":" in host else socket.AF_INET
        try:
            return socket.create_server((host, port), family=family, backlog=2048)
        except OSError as error:
            cause = os.strerror(error.errno) if error.errno and error.errno > 0 else error
            raise CommandError(f"Cannot listen on {host}, port {port}: {cause}.") from error

    def listen_for_prometheus(self, address: str) -> None:
        try:
            serve_metrics(address)
        except (ValueError, OSError) as error:
            raise CommandError(f"Cannot use SUMMANDUM_METRICS={address}: {error}.") from error

    def prepare_database(self) -> None:
        try:
            call_command("prepare", skip_checks=True)
        except OperationalError as error:
            raise CommandError(f"Cannot use the database: {error}") from error
        connections.close_all()

    def collect_static_files(self) -> None:
        collected = Path(str(settings.STATIC_ROOT)) / "collected"
        if not collected.exists():
            call_command(
                "collectstatic",
                interactive=False,
                verbosity=0,
                ignore_patterns=UNUSED_STATIC_FILES,
            )
            collected.touch()
