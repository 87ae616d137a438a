import logging
import re

# The keys in links that are sent by e-mail, and the password in a server's address.
SECRETS = re.compile(r"(?<=/reset/key/)[^/\s]+|(?<=/confirm-email/)[^/\s]+|(?<=://)[^/\s]*(?=@)")


class SecretFreeFormatter(logging.Formatter):
    def format(self, record: logging.LogRecord) -> str:
        return SECRETS.sub("[hidden]", super().format(record))
