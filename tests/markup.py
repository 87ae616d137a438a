import re


def markup(response):
    """A page's HTML on one line, without the white space that only lays its templates out."""
    tight = re.sub(r"(?<=>)\s*\n\s*|\s*\n\s*(?=<)", "", response.text)
    return re.sub(r"\s*\n\s*", " ", tight).replace(" >", ">")
