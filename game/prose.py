"""What the explanations of every game are put together with."""

from collections.abc import Iterable


def listed(things: Iterable[object], conjunction: str = "and") -> str:
    *most, last = map(str, things)
    return f"{', '.join(most)} {conjunction} {last}" if most else last


def sentences(parts: Iterable[str]) -> str:
    return " ".join(f"{part[0].upper()}{part[1:]}." for part in parts)
