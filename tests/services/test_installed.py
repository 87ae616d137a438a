"""Installed outside the checkout. Only the dependencies come from the tests' environment."""

import re
import shutil
import subprocess
import sys
import sysconfig
import venv
from pathlib import Path

import pytest

from tests.machine import find_program
from tests.services.servers import Site, site_environment
from tests.services.visitor import Visitor

CHECKOUT = Path(__file__).parents[2]


def run(*command, **options):
    return subprocess.run(command, check=True, capture_output=True, text=True, **options).stdout


def wheel(folder):
    run(sys.executable, "-m", "build", "--wheel", "--no-isolation", "-o", folder, CHECKOUT)
    return next(folder.glob("*.whl"))


def git_url(folder):
    git, source = find_program("git"), folder / "source"
    unwanted = shutil.ignore_patterns(".git", ".venv", "node_modules", ".*_cache", "__pycache__")
    shutil.copytree(CHECKOUT, source, ignore=unwanted)
    committer = ["-c", "user.name=Tests", "-c", "user.email=tests@example.com"]
    for step in (["init"], ["add", "."], [*committer, "commit", "--no-gpg-sign", "-m", "All"]):
        run(git, *step, cwd=source)
    return f"git+{source.as_uri()}"


@pytest.mark.parametrize("package", [wheel, git_url])
def test_the_installed_command_serves_the_whole_site(package, tmp_path):
    home = tmp_path / "environment"
    venv.create(home)
    # A path in a .pth file brings the libraries there, but not the checkout's own .pth file.
    libraries = Path(sysconfig.get_path("purelib", vars={"base": home}))
    (libraries / "dependencies.pth").write_text(sysconfig.get_path("purelib"))
    python = home / "bin" / "python"
    install = ["install", "--no-deps", "--no-build-isolation", "--ignore-installed"]
    run(python, "-m", "pip", *install, package(tmp_path), cwd=tmp_path)
    assert run(python, "-c", "import charts; print(charts.__file__)", cwd=home).startswith(
        str(home)
    )

    with Site(site_environment(tmp_path / "data"), program=home / "bin" / "summandum") as site:
        player = Visitor(site.url).sign_up("Ada")
        assert player.solve_and_claim("summandum-4-01")["rank"] == 1
        assert f"Summandum is at {site.url}/" in site.log
        for page in ("/", "/charts/kakuro-7-01/", "/admin/login/", "/api/v1/docs/"):
            files = re.findall(r'"(/static/[^"]+\.\w+)"', player.get(page).raise_for_status().text)
            assert {player.get(file).status_code for file in files} == {200}
