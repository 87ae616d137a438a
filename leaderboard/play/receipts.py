"""Proof of when a finish arrived, for a player who has to sign in before it can be recorded.

A receipt fits one attempt and one list of moves, so nobody can get one before they have solved.
"""

import json
from datetime import datetime
from uuid import UUID

from django.core.signing import BadSignature, Signer


def write_receipt(*, attempt_id: UUID, moves: object, arrived_at: datetime) -> str:
    return _signer(attempt_id, moves).sign(arrived_at.isoformat())


def read_receipt(receipt: str, *, attempt_id: UUID, moves: object) -> datetime | None:
    """When these moves first arrived, or None if the receipt is not theirs."""
    try:
        return datetime.fromisoformat(_signer(attempt_id, moves).unsign(receipt))
    except BadSignature:
        return None


def _signer(attempt_id: UUID, moves: object) -> Signer:
    return Signer(salt=f"finish:{attempt_id}:{json.dumps(moves)}")
