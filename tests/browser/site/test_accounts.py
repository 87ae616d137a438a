import json
import re

from playwright.sync_api import expect

from summandum_site.accounts.models import Player
from tests.browser.play.chart_page import ChartPage
from tests.browser.site.steps import assert_same_load, click, fill, follow, heading, tile, visit
from tests.factories import PASSWORD, make_account, make_time

NEW_PASSWORD = "a following wind"


def test_a_guest_signs_up_with_their_play_and_the_next_guest_sees_none_of_it(page, charts):
    make_account("alice")
    visit(page, "/")
    tile(page, charts[0]).click()
    chart = ChartPage(page, charts[0]).wait()
    chart.enter(0, 1)
    page.keyboard.press("Escape")
    follow(page, "Sign in", to="Sign in")
    follow(page, "Sign up", to="Sign up")
    fill(page, username="Alice", password1=PASSWORD)
    click(page, "Sign up")
    name = page.locator("[name=username][aria-invalid]")
    expect(name).to_be_focused()
    expect(name).to_have_accessible_description(re.compile("taken|already", re.IGNORECASE))
    fill(page, username="Zoë", password1=PASSWORD)
    click(page, "Sign up")
    expect(page.locator("#toasts")).to_contain_text("You are signed in as Zoë.")
    toast, masthead = (page.locator(part).bounding_box() for part in ("#toasts", ".masthead"))
    assert toast["y"] > masthead["height"]
    tile(page, charts[0]).click()
    assert chart.wait().filled == {0: 1}
    assert chart.attempt.mode == "timed"
    page.keyboard.press("Escape")
    follow(page, "Account: Zoë", to="Zoë")
    click(page, "Sign out")
    expect(tile(page, charts[0])).to_have_attribute("data-state", "new")
    assert_same_load(page)


def test_a_player_changes_name_password_and_email(new_page):
    player = make_account("Marit", PASSWORD)
    page = new_page(player)
    visit(page, "/account/")
    follow(page, "Change name", to="Change your name")
    fill(page, name="Ines")
    click(page, "Change name")
    expect(heading(page)).to_have_text("Ines")
    follow(page, "Change password", to="Change your password")
    fill(page, oldpassword=PASSWORD, password1=NEW_PASSWORD, password2=NEW_PASSWORD)
    click(page, "Change password")
    expect(page.locator("#toasts")).to_contain_text("Your password is changed.")
    follow(page, "Account: Ines", to="Ines")
    follow(page, "Add e-mail", to="Your e-mail")
    fill(page, email="ines@example.org")
    click(page, "Add address")
    expect(page.get_by_role("form", name="ines@example.org").get_by_text("Remove")).to_be_visible()
    follow(page, "Back to your account", to="Ines")
    expect(page.get_by_text("ines@example.org (not confirmed)", exact=True)).to_be_visible()
    player.refresh_from_db()
    assert player.check_password(NEW_PASSWORD)
    assert_same_load(page)


def test_a_forgotten_password_is_reset_by_the_link_in_the_mail_file(page, settings, tmp_path):
    settings.EMAIL_BACKEND = "django.core.mail.backends.filebased.EmailBackend"
    settings.EMAIL_FILE_PATH = tmp_path
    make_account("Marit", PASSWORD, email="marit@example.org")
    visit(page, "/accounts/login/")
    fill(page, login="Marit", password="a wrong guess")
    click(page, "Sign in")
    expect(page.get_by_role("alert")).to_have_text("That name and password do not go together.")
    follow(page, "Forgot your password?", to="Reset your password")
    fill(page, email="marit@example.org")
    click(page, "Send the link")
    expect(heading(page)).to_have_text("Look in your inbox")
    (mail,) = tmp_path.iterdir()
    link = re.search(r"http\S+", mail.read_text())[0]
    page.goto(link)
    fill(page, password1=NEW_PASSWORD, password2=NEW_PASSWORD)
    click(page, "Change password")
    expect(heading(page)).to_have_text("Your password is changed")
    follow(page, "Sign in", to="Sign in")
    fill(page, login="marit", password=NEW_PASSWORD)
    click(page, "Sign in")
    expect(page.get_by_role("link", name="Account: Marit")).to_be_visible()
    page.goto(link)
    expect(heading(page)).to_have_text("This link no longer works")


def test_a_player_downloads_their_data_and_deletes_the_account(new_page, chart):
    player = make_account("Marit", PASSWORD)
    make_time(chart, player)
    page = new_page(player)
    visit(page, "/account/")
    with page.expect_download() as download:
        page.get_by_role("link", name="Download my data").click()
    assert chart.slug in str(json.loads(download.value.path().read_text()))
    follow(page, "Delete my account", to="Delete your account")
    fill(page, password=PASSWORD)
    click(page, "Delete my account")
    expect(tile(page, chart)).to_have_text("1 new")
    assert not Player.objects.filter(name="Marit").exists()
    assert_same_load(page)


def test_a_password_can_be_shown_and_is_hidden_again_as_it_is_sent(page, chart):
    visit(page, chart.get_absolute_url())
    ChartPage(page, chart).wait().solve()
    page.get_by_role("button", name="Claim", exact=True).click()
    form = page.get_by_role("form", name="Sign up")
    expect(form.get_by_label("E-mail")).to_have_accessible_description(re.compile("be reset"))
    form.get_by_label("Name").fill("x")
    form.get_by_label("Password").fill(PASSWORD)
    form.get_by_role("button", name="Show password").click()
    expect(form.get_by_label("Password")).to_have_attribute("type", "text")
    form.get_by_role("button", name="Sign up and claim").click()
    expect(form.get_by_label("Password")).to_have_attribute("type", "password")


def test_a_refusal_tells_how_long_its_limit_lasts(new_page, settings):
    settings.RATE_LIMITS = settings.RATE_LIMITS | {"mail": (0, 10**10)}
    page = new_page(make_account(email="ines@example.org"))
    visit(page, "/accounts/email/")
    page.get_by_role("button", name="Send a link to confirm").click()
    expect(page.locator("#toasts")).to_contain_text(re.compile(r"Try again in [\d,]+ minutes"))
