"""Compose's HTTPS set-up, through a real Caddy, with mail to a real SMTP server."""

import re
from ipaddress import ip_address, ip_network
from types import SimpleNamespace

import httpx
import pytest
import yaml

from game.formats.limits import MAX_BYTES
from game.kinds import KINDS, write_grid
from tests.leaderboard.live.sockets import Follower
from tests.machine import free_port, wait_until
from tests.mail_server import MailServer
from tests.services.caddy import Caddy
from tests.services.curator import Curator
from tests.services.servers import Redis, Site, Worker
from tests.services.test_compose import SECRETS, compose_config
from tests.services.visitor import PASSWORD, Visitor

HTTPS_FILE = "docker-compose.https.yml"


def with_caddy(domain):
    return yaml.safe_load(compose_config(SECRETS | {"SUMMANDUM_DOMAIN": domain}, HTTPS_FILE).stdout)


@pytest.fixture(scope="module")
def hosted(new_env):
    caddy, metrics_port = Caddy(), free_port()
    composed = with_caddy(caddy.domain)["services"]["web"]["environment"]
    with Redis() as redis, MailServer() as smtp:
        env = new_env(
            redis,
            EMAIL_URL=f"smtp://127.0.0.1:{smtp.port}",
            SUMMANDUM_URL=composed["SUMMANDUM_URL"],
            TRUSTED_PROXIES="127.0.0.1",
            SUMMANDUM_NAME="Sums & Co",
            SUMMANDUM_METRICS=str(metrics_port),
            SUMMANDUM_LOG_LEVEL="INFO",
        )
        with Site(env, "--prepared") as site, Worker(env), caddy.before(site):
            metrics = f"http://127.0.0.1:{metrics_port}/metrics"
            yield SimpleNamespace(site=site, caddy=caddy, smtp=smtp, metrics=metrics)


def through(caddy):
    """A browser's options: it checks the certificate, and names its origin."""
    return {"url": caddy.url, "verify": caddy.trust(), "headers": {"Origin": caddy.url}}


def test_compose_trusts_caddy_and_no_other_container():
    composed = with_caddy("sums.example")
    address = composed["services"]["caddy"]["networks"]["default"]["ipv4_address"]
    assert composed["services"]["web"]["environment"]["TRUSTED_PROXIES"] == address
    (network,) = composed["networks"]["default"]["ipam"]["config"]
    assert ip_address(address) in ip_network(network["subnet"])
    assert ip_address(address) not in ip_network(network["ip_range"])
    assert "Set SUMMANDUM_DOMAIN" in compose_config(SECRETS, HTTPS_FILE).stderr


def test_a_player_signs_in_and_claims_and_a_socket_hears_of_it(hosted):
    caddy = hosted.caddy
    Visitor(**through(caddy)).sign_up("Ada")
    ada = Visitor(**through(caddy)).sign_in("Ada")
    assert all(cookie.secure for cookie in ada.cookies.jar)
    with Follower(caddy.url, "charts/summandum-4-01/leaderboard/", ssl=caddy.trust()) as board:
        assert ada.solve_and_claim("summandum-4-01")["rank"] == 1
        board.until(lambda message: "Ada" in str(message))


def test_the_site_sees_the_players_address_and_not_one_that_they_made_up(hosted):
    transport = httpx.HTTPTransport(local_address="127.0.0.2", verify=hosted.caddy.trust())
    with httpx.Client(transport=transport, headers={"X-Forwarded-For": "127.0.0.9"}) as player:
        assert f'href="{hosted.caddy.url}/about/"' in player.get(f"{hosted.caddy.url}/about/").text
    logged = wait_until(lambda: re.search(r'([\d.]+):\d+ - "GET /about/', hosted.site.log))
    assert logged[1] == "127.0.0.2"


def test_the_largest_upload_arrives_whole(hosted):
    curator = Curator(hosted.site, **through(hosted.caddy))
    chart = write_grid(KINDS["summandum"].generate(4, None, 1))
    # The chart comes last, so a file that was cut short would have none.
    text = (" " * 999 + "\n") * ((MAX_BYTES - len(chart)) // 1000) + chart
    assert "Summandum 4×4" in curator.wait_for(curator.upload("large.txt", text)).text


def test_a_reset_comes_by_mail_with_a_link_that_works(hosted):
    form = {"username": "Bea", "password1": PASSWORD, "email": "bea@example.org"}
    Visitor(**through(hosted.caddy)).post("/accounts/signup/", data=form)
    bea = Visitor(**through(hosted.caddy))
    bea.post("/accounts/password/reset/", data={"email": form["email"]})
    (mail,) = wait_until(lambda: hosted.smtp.mails)
    assert mail["Subject"].startswith("Sums & Co: ")
    assert "\nSums & Co" in mail.get_content()
    link = re.search(rf"{hosted.caddy.url}/accounts/\S+", mail.get_content())[0]
    chosen = {"password1": "another fair wind", "password2": "another fair wind"}
    assert bea.post(bea.get(link, follow_redirects=True).url, data=chosen).status_code == 302
    signing_in = {"login": "Bea", "password": chosen["password1"]}
    assert bea.post("/accounts/login/", data=signing_in).status_code == 302


def test_metrics_have_their_own_port_and_name_no_player(hosted):
    visitor = Visitor(**through(hosted.caddy))
    assert [visitor.get(path).status_code for path in ("/metrics", "/players/Zed/")] == [404, 404]
    figures = httpx.get(hosted.metrics).text
    assert 'summandum_requests_total{method="GET",route="profile",status="404"} 1.0' in figures
    assert 'summandum_request_seconds_count{route="profile"} 1.0' in figures
    assert "Zed" not in figures
