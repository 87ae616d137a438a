"""A sceptical reader of hints, which shares no code with the explainers or their wording.

It has the rules, the board and a hint's JSON. Each sentence must match one of its rules, which
checks the claim and pencils in what follows. So the answer has to follow from what was said.
"""

import re

PARTS = {
    "CELL": r"(?:[Cc]ell|[Hh]eader) [A-Z]",
    "GROUP": r"[Tt]he (?:\w+ (?:runs?|sums?) [●▲■◆★✚]|top edge|left edge)",
    "NUM": r"−?\d+",
    "LIST": r"\d[\d–, andor]*?",
    "SUMS": r"\d[\d+=, andor]*?",
    "ANY": r".+?",
}
PICTURE = ("groups", "cells", "candidates", "supposed", "shaded")


def sentence(pattern):
    """Mark a method as the rule for these sentences. Each of PARTS gives it an argument."""

    def mark(method):
        method.parts = re.findall("|".join(PARTS), pattern)
        method.pattern = re.compile(re.sub("|".join(PARTS), lambda m: f"({PARTS[m[0]]})", pattern))
        return method

    return mark


def read_list(text):
    spans = re.findall(r"(\d+)(?:–(\d+))?", text)
    return {n for first, last in spans for n in range(int(first), int(last or first) + 1)}


def read_sums(text):
    sums = []
    for terms, total in re.findall(r"([\d+]+)(?: = (\d+))?", text):
        sums.append(tuple(map(int, terms.split("+"))))
        assert not total or sum(sums[-1]) == int(total)
    return sums


class Reader:
    def __init__(self, grid, solution, entries):
        self.rules, self.layout, self.solution = grid.rules, grid.layout, solution
        self.numbers = set(range(self.rules.low, self.rules.high + 1))
        self.board = list(entries)
        self.known = [set(self.numbers) if entry is None else {entry} for entry in entries]
        self.supposed, self.tried, self.before = {}, {}, None
        self.is_dead_end = False
        self.used = set()

    @classmethod
    def sentence_rules(cls):
        return [rule for name in dir(cls) if hasattr(rule := getattr(cls, name), "pattern")]

    def read(self, hint):
        self.hint, stages = hint, hint["stages"]
        assert re.fullmatch("look idea (link )+answer", " ".join(s["kind"] for s in stages))
        assert hint["explanation"] == " ".join(stage["spoken"] for stage in stages)
        assert self.board[hint["cell"]] is None
        assert hint["value"] == self.solution[hint["cell"]]
        rules = self.sentence_rules()
        for self.stage, following in zip(stages, [*stages[1:], {}], strict=True):
            text = self.stage["text"]
            assert len(text.split()) <= 35, text
            assert not re.search(r"\b(row|column) \d", text)
            assert re.fullmatch(self.spoken_pattern(), self.stage["spoken"], re.IGNORECASE)
            if self.stage["kind"] == "idea":
                assert text.startswith("The idea is “")
                continue
            for part in re.split(r"(?<=\.) ", text):
                self.follow(part.removesuffix("."), rules)
            # The sentences of one picture may take two stages.
            if any(self.stage.get(part) != following.get(part) for part in PICTURE):
                self.check_picture()

    def follow(self, text, rules):
        found = [(rule, match) for rule in rules if (match := rule.pattern.fullmatch(text))]
        assert len(found) == 1, f"{len(found)} rules for: {text}"
        ((rule, match),) = found
        readers = {
            "CELL": self.cell,
            "GROUP": self.groups,
            "NUM": lambda number: number and int(number.replace("−", "-")),
            "LIST": read_list,
            "SUMS": read_sums,
            "ANY": str,
        }
        self.used.add(rule.__name__)
        rule(self, *(readers[part](t) for part, t in zip(rule.parts, match.groups(), strict=True)))

    def cell(self, name):
        (cell,) = (item["cell"] for item in self.stage["cells"] if item["mark"] == name[-1])
        return cell

    def cells(self, names):
        return [self.cell(name) for name in re.findall(PARTS["CELL"], names)]

    def group_indexes(self, name):
        _, colour, *_, mark = name.split()
        drawn = self.stage["groups"]
        if mark == "edge":
            return [item["group"] for item in drawn if item["group"] == (colour == "left")]
        return [item["group"] for item in drawn if (item["colour"], item["mark"]) == (colour, mark)]

    def groups(self, name):
        """One group, or for “sums” and “runs” a list of them."""
        groups = [self.rules.groups[index] for index in self.group_indexes(name)]
        assert groups
        assert (len(groups) > 1) == (" sums " in name or " runs " in name)
        return groups if len(groups) > 1 else groups[0]

    def spoken_pattern(self):
        """The stage's text, with each name as it must be spoken."""
        pieces = re.split(f"({PARTS['CELL']})|({PARTS['GROUP']})", self.stage["text"])
        speakers = (
            re.escape,
            lambda name: self.speak_cell(self.cell(name)),
            lambda name: self.speak_groups(self.group_indexes(name)),
        )
        return "".join(speakers[at % 3](piece) for at, piece in enumerate(pieces) if piece)

    def check_picture(self):
        stage = self.stage
        assert {item["group"] for item in stage.get("groups", ())} <= set(self.hint["groups"])
        supposed = {item["cell"]: item["number"] for item in stage.get("supposed", ())}
        assert supposed == self.supposed | self.tried
        self.tried = {}
        for item in stage.get("candidates", ()):
            known = self.known[item["cell"]]
            assert not known & set(item["struck"])
            assert known <= set(item["left"]) or self.shows_places(item)

    def shows_places(self, item):
        return False

    def enter(self, cell, number):
        self.board[cell] = self.supposed[cell] = number
        self.known[cell] = {number}

    def is_forced(self, cell, number):
        return self.known[cell] == {number}

    @sentence("Suppose that CELL is NUM")
    def suppose(self, cell, number):
        if not self.supposed:
            self.before = list(self.board), [set(known) for known in self.known]
        self.enter(cell, number)

    @sentence("From here it takes further trials, and every one of them fails")
    def further_trials(self):
        assert any(self.solution[cell] != number for cell, number in self.supposed.items())
        self.is_dead_end = True

    @sentence("That is a dead end, so CELL cannot be NUM")
    def dead_end(self, cell, number):
        assert self.is_dead_end
        assert next(iter(self.supposed.items())) == (cell, number)
        (self.board, self.known), self.supposed, self.is_dead_end = self.before, {}, False
        self.known[cell].discard(number)

    @sentence("That leaves nothing for CELL")
    def leaves_nothing(self, cell):
        assert not self.known[cell]
        self.is_dead_end = True

    @sentence("That leaves LIST for CELL")
    def leaves(self, numbers, cell):
        assert self.known[cell] <= numbers
        assert (cell, numbers) != (self.hint["cell"], {self.hint["value"]}), "told too soon"

    @sentence("That rules out LIST for CELL")
    def rules_out(self, numbers, cell):
        assert not self.known[cell] & numbers

    @sentence("CELL can only be LIST")
    def can_only_be(self, cell, numbers):
        assert self.known[cell] <= numbers

    @sentence("CELL could be anything from NUM to NUM")
    def could_be_anything(self, cell, low, high):
        assert (low, high) == (self.rules.low, self.rules.high)

    @sentence("So CELL is NUM")
    def answer(self, cell, number):
        assert (cell, number) == (self.hint["cell"], self.hint["value"])
        assert not self.supposed
        assert self.is_forced(cell, number)

    def subtract(self, cell, other, total):
        self.known[cell] &= {total - number for number in self.known[other]}
        self.known[other] &= {total - number for number in self.known[cell]}
