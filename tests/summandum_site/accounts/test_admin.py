from tests.factories import make_account


def test_a_superuser_finds_a_name_of_two_words_in_any_case(client, db):
    client.force_login(make_account("Root", is_staff=True, is_superuser=True))
    wanted, _ = make_account("Ada Byron"), make_account("Ada King")
    page = client.get("/admin/accounts/player/", {"q": "ADA b"})
    assert list(page.context["cl"].result_list) == [wanted]
