"""No image is built here: the file's own commands run as local processes."""

import os
import re
import secrets
import subprocess
import sys
from contextlib import ExitStack
from pathlib import Path
from tempfile import NamedTemporaryFile

import pytest
import yaml

from tests.machine import find_program, free_port, wait_until
from tests.services.servers import Server, site_environment
from tests.services.visitor import Visitor

COMPOSE_FILE = Path(__file__).parents[2] / "docker-compose.yml"
SECRETS = {"SECRET_KEY": secrets.token_urlsafe(50), "POSTGRES_PASSWORD": secrets.token_hex()}


def compose_config(variables, *more_files):
    with NamedTemporaryFile("w") as env_file:
        env_file.writelines(f"{name}={value}\n" for name, value in variables.items())
        env_file.flush()
        command = [find_program("docker-compose"), "--env-file", env_file.name, "-f", COMPOSE_FILE]
        command += [word for name in more_files for word in ("-f", COMPOSE_FILE.with_name(name))]
        env = {"PATH": os.environ["PATH"]}
        return subprocess.run([*command, "config"], env=env, capture_output=True, text=True)


class Service(Server):
    def __init__(self, arguments, env):
        super().__init__(env)
        self.arguments = arguments

    def command(self):
        return self.arguments

    def is_ready(self):
        return True


@pytest.mark.parametrize("missing", SECRETS)
def test_there_is_no_default_secret(missing):
    refusal = compose_config({name: value for name, value in SECRETS.items() if name != missing})
    assert refusal.returncode != 0
    assert f"Set {missing}" in refusal.stderr


def test_every_documented_setting_reaches_the_site_from_the_env_file():
    manual = (
        COMPOSE_FILE.parent / "docs" / name for name in ("deploying.md", "hosting-in-public.md")
    )
    names = {
        name
        for page in manual
        for name in re.findall(r"^\| `([A-Z_]+)`", page.read_text(), re.MULTILINE)
    }
    composed = yaml.safe_load(compose_config(SECRETS | dict.fromkeys(names, "given")).stdout)
    passed = composed["services"]["web"]["environment"]
    kept_back = {name for name in names if passed.get(name) != "given"}
    assert kept_back == {"DATABASE_URL", "REDIS_URL", "SUMMANDUM_DATA_DIR", "SUMMANDUM_DEBUG"}


def test_the_files_commands_run_the_site_and_pass_their_health_checks(postgres, redis, tmp_path):
    services = yaml.safe_load(compose_config(SECRETS).stdout)["services"]
    port = free_port()
    here = {"8000": str(port), "0.0.0.0": "127.0.0.1", "/data": str(tmp_path)}
    composed = {name: value for name, value in services["web"]["environment"].items() if value}
    env = site_environment(tmp_path, **composed)
    env |= {"DATABASE_URL": postgres.new_database(), "REDIS_URL": redis.url}
    env["PATH"] = f"{Path(sys.executable).parent}{os.pathsep}{env['PATH']}"

    def localised(arguments):
        for there, local in here.items():
            arguments = [argument.replace(there, local) for argument in arguments]
        return arguments

    def is_healthy(name):
        form, *check = localised(services[name]["healthcheck"]["test"])
        shell = form == "CMD-SHELL"
        return subprocess.run(check, env=env, shell=shell, capture_output=True).returncode == 0

    subprocess.run(services["migrate"]["command"], env=env, check=True)
    with ExitStack() as running:
        for name in ("web", "worker", "beat"):
            running.enter_context(Service(localised(services[name]["command"]), env))
        for name in ("web", "worker", "beat"):
            wait_until(lambda name=name: is_healthy(name), seconds=90)
        player = Visitor(f"http://127.0.0.1:{port}").sign_up("Ada")
        assert player.solve_and_claim("summandum-4-01")["rank"] == 1
