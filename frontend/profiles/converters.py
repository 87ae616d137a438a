from urllib.parse import unquote


class NameConverter:
    """Servers and browsers act on a slash or a `..` even when it is escaped, so those are twice."""

    regex = "[^/]+"

    def to_python(self, value: str) -> str:
        name = unquote(value)
        if "\0" in name:
            raise ValueError("No name holds a null, and PostgreSQL cannot be asked for one.")
        return name

    def to_url(self, value: str) -> str:
        escaped = str(value).replace("%", "%25").replace("/", "%2F")
        return "%2E%2E" if escaped == ".." else escaped
