import logging

import pytest

from summandum_site.base.logs import SecretFreeFormatter


@pytest.mark.parametrize(
    "message",
    [
        "Service Unavailable: /accounts/password/reset/key/1-hush/",
        "GET /accounts/confirm-email/MQ:hush/ HTTP/1.1",
        "Cannot connect to redis://:hu@sh@redis:6379/0",
    ],
)
def test_keys_and_passwords_are_kept_out_of_the_log(message):
    line = SecretFreeFormatter().format(logging.makeLogRecord({"msg": message}))
    assert "[hidden]" in line
    assert "hu" not in line
    assert "sh" not in line
