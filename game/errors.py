class ChartError(ValueError):
    """Input that makes no chart. The message is for people, and names the cause and the place."""


def printable(text: str) -> str:
    """Messages quote the file. It must not steer a terminal, nor hand PostgreSQL a null."""
    return "".join(letter if letter.isprintable() else ascii(letter)[1:-1] for letter in text)
