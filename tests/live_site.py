"""The real ASGI application on a port, in a thread, so that tests share its database."""

import socket
from threading import Thread

import uvicorn

from summandum_site.edge.heads import TimedHeads
from tests.machine import wait_until


class LiveSite:
    """It can be stopped and started again at the same address."""

    def __init__(self):
        self.port = 0
        self.thread = None

    @property
    def url(self):
        return f"http://127.0.0.1:{self.port}"

    def start(self):
        if self.thread:
            return
        listener = socket.create_server(("127.0.0.1", self.port))
        self.port = listener.getsockname()[1]
        config = uvicorn.Config(
            "summandum_site.asgi:application",
            http=TimedHeads,
            lifespan="off",
            log_config=None,
            timeout_graceful_shutdown=1,
        )
        self.server = uvicorn.Server(config)
        self.thread = Thread(target=self.server.run, args=([listener],), daemon=True)
        self.thread.start()
        wait_until(lambda: self.server.started)

    def __enter__(self):
        self.start()
        return self

    def __exit__(self, *error):
        self.stop()

    def stop(self):
        if self.thread:
            self.server.should_exit = True
            self.thread.join()
            self.thread = None
