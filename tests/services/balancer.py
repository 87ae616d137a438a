"""What stands in front of several web processes: it deals connections to those that are alive."""

import select
import socket
from contextlib import suppress
from itertools import count
from socketserver import BaseRequestHandler, ThreadingTCPServer
from threading import Thread


class Balancer(ThreadingTCPServer):
    daemon_threads = True
    request_queue_size = 128

    def __init__(self, *sites):
        super().__init__(("127.0.0.1", 0), Relaying)
        self.ports, self.turns = [site.port for site in sites], count()
        self.url = f"http://127.0.0.1:{self.server_address[1]}"

    def __enter__(self):
        Thread(target=self.serve_forever, daemon=True).start()
        return self

    def __exit__(self, *error):
        self.shutdown()
        self.server_close()

    def connect(self):
        first = next(self.turns) % len(self.ports)
        for port in self.ports[first:] + self.ports[:first]:
            with suppress(ConnectionRefusedError):
                return socket.create_connection(("127.0.0.1", port))
        raise ConnectionRefusedError


class Relaying(BaseRequestHandler):
    def handle(self):
        with suppress(OSError), self.server.connect() as site:
            other_end = {self.request: site, site: self.request}
            while True:
                for end in select.select(other_end, [], [])[0]:
                    if not (data := end.recv(65536)):
                        return
                    other_end[end].sendall(data)
