from html.parser import HTMLParser


class Head(HTMLParser):
    """What a crawler reads of a page."""

    def __init__(self, response):
        super().__init__()
        self.facts = {}
        self.feed(response.text.partition("</head>")[0])

    def handle_starttag(self, tag, attributes):
        given = dict(attributes)
        if tag == "meta" and "content" in given:
            self.facts[given.get("name") or given["property"]] = given["content"]
        elif given.get("rel") == "canonical":
            self.facts["canonical"] = given["href"]

    def handle_data(self, data):
        if self.lasttag == "title" and data.strip():
            self.facts["title"] = data


def head_of(client, address):
    return Head(client.get(address, follow=True)).facts
