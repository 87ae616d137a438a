import logging
import re

# The keys in links that are sent by e-mail, and the password in a server's address.
SECRETS = re.compile(r"(?<=/reset/key/)[^/\s]+|(?<=/confirm-email/)[^/\s]+|(?<=://)[^/\s]*(?=@)")
EXPECTED = "summandum.expected_answer"


def is_unexpected(record: logging.LogRecord) -> bool:
    """Django logs each 503 as an error, even one that only says "not yet"."""
    request = getattr(record, "request", None)
    return request is None or not request.META.pop(EXPECTED, False)


class SecretFreeFormatter(logging.Formatter):
    def format(self, record: logging.LogRecord) -> str:
        return SECRETS.sub("[hidden]", super().format(record))
