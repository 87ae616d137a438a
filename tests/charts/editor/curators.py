from charts.desk.clues import AGREED
from charts.desk.curators import promote
from tests.factories import make_account


def new_curator():
    promote(curator := make_account())
    return curator


def sign_in_as_curator(client, agreed=True):
    """`agreed` is to the warning that seeing clues costs a first solve."""
    client.force_login(curator := new_curator())
    session = client.session
    session[AGREED] = agreed
    session.save()
    return curator
