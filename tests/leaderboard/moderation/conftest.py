import pytest
from django.test import Client

from tests.curators import make_staff


@pytest.fixture
def desk(db):
    """A client signed in as a curator who may moderate."""
    client = Client()
    client.force_login(make_staff("moderate", name="Marit"))
    return client
