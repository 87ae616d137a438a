"""What a preview picture shows. Its address carries all of it, signed, so that drawing one reads
nothing from the database, and can show no more than its page did."""

from typing import NamedTuple, Self

from django.core import signing
from django.urls import reverse

SALT = "preview"


class Card(NamedTuple):
    heading: str
    line: str = ""
    # Of an empty grid. Even a chart's pattern of blocks would be a head start.
    columns: int = 0
    rows: int = 0

    @property
    def url(self) -> str:
        return reverse("preview", args=[signing.Signer(salt=SALT).sign_object(self, compress=True)])

    @classmethod
    def from_token(cls, token: str) -> Self:
        """Raises BadSignature."""
        return cls(*signing.Signer(salt=SALT).unsign_object(token))
