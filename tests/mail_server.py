import asyncio
from email import message_from_bytes, policy

from aiosmtpd.controller import Controller

from tests.machine import free_port


class MailServer:
    """A real SMTP server on loopback, down until it is entered."""

    def __init__(self):
        self.port = free_port()
        self.mails, self.refusals, self.hangs, self.greeted = [], {}, False, 0

    def __enter__(self):
        self.controller = Controller(self, hostname="127.0.0.1", port=self.port, ready_timeout=30)
        self.controller.start()
        return self

    def __exit__(self, *error):
        self.controller.stop()

    async def handle_EHLO(self, server, session, envelope, hostname, responses):  # noqa: N802
        self.greeted += 1
        while self.hangs:
            await asyncio.sleep(0.05)
        session.host_name = hostname
        return responses

    async def handle_RCPT(self, server, session, envelope, address, options):  # noqa: N802
        return self.refusals.get(address) or envelope.rcpt_tos.append(address) or "250 OK"

    async def handle_DATA(self, server, session, envelope):  # noqa: N802
        self.mails.append(message_from_bytes(envelope.content, policy=policy.default))
        return "250 OK"

    @property
    def recipients(self):
        return [mail["To"] for mail in self.mails]
