"""Finding programs and ports on the machine that runs the tests."""

import os
import shutil
import socket
import time

import pytest


def find_program(*names, folders=()):
    """Skips the test where the program is missing, except in CI, where it fails."""
    path = os.pathsep.join([os.environ["PATH"], *map(str, folders)])
    for name in names:
        if found := shutil.which(name, path=path):
            return found
    return lack(f"{names[0]} is not installed")


def lack(reason):
    (pytest.fail if os.environ.get("CI") else pytest.skip)(reason)


def free_port():
    with socket.create_server(("127.0.0.1", 0)) as listener:
        return listener.getsockname()[1]


def wait_until(condition, seconds=30):
    """The first true value of `condition`."""
    deadline = time.monotonic() + seconds
    while not (value := condition()):
        assert time.monotonic() < deadline, f"waited {seconds} s in vain for {condition}"
        time.sleep(0.05)
    return value
