"""Comparing a program's output with a right one, and saying how the two differ."""

from __future__ import annotations

import re
from collections import Counter
from collections.abc import Callable, Iterator
from itertools import dropwhile, pairwise, zip_longest

from backtrail.locales import Message

View = Callable[[str, str], str]  # from an output and the right one, to the part that answers

_LABELS = r"(case|tc)?[# ]*\d+[:. ]+|# *\d*|#(\{?[a-z_]+\}?)? "  # written in place of `#1`


def lines_of(text: str) -> list[str]:
    return [line.strip() for line in text.strip().split("\n")]


def same_lines(expected: str, output: str) -> bool:
    """White space around a line, and around the whole, is forgiven; see `leads_with_space`."""
    if output.replace(" \n", "\n").strip() == expected:  # the usual case, and the quickest
        return True
    return all(a == b for a, b in zip_longest(_lazy_lines(expected), _lazy_lines(output)))


def _lazy_lines(text: str) -> Iterator[str]:
    """As a list, the lines of a long answer would take several times its memory."""
    return (found[0].strip() for found in re.finditer(r"(?m)^.*", text.strip()))


def leads_with_space(expected: str, output: str) -> bool:
    """The judge forgave white space only at the end of a line."""
    start = output[:10_000]
    return (
        bool(start.strip())
        and (start[0].isspace() or "\n " in start.rstrip())
        and not (expected[:1].isspace() or "\n " in expected[:10_000])
    )


def numbered_cases(output: str) -> list[str]:
    """The answer to each case, from its `#1` up to the next."""
    return [part.strip() for part in re.split(r"(?m)^(?=#\d+(?:\s|$))", output.strip())[1:]]


def misnumbers(expected: str, output: str) -> bool:
    """Whether every answer is right, but not the `#1` in front of it."""
    if kind_of_difference(expected, output) == "layout":
        return False
    due, got = [re.fullmatch(r"#\d+ (.*)", line) for line in lines_of(expected)], lines_of(output)
    return len(due) == len(got) and all(
        right and re.fullmatch(rf"(?i)({_LABELS})?{re.escape(right[1])}", line)
        for right, line in zip(due, got, strict=True)
    )


def kind_of_difference(expected: str, output: str) -> str | None:
    """What is wrong with a list of lines, if every line by itself is right."""
    if "".join(expected.split()) == "".join(output.split()):
        return "layout"
    due, got = Counter(filter(None, lines_of(expected))), Counter(filter(None, lines_of(output)))
    if due.total() < 2 and not got.keys() <= due.keys():
        return None
    if due == got:
        return "out_of_order"
    if due.keys() == got.keys() and not due - got:
        return "repeated"
    if got and not got - due:
        return "missing"
    return "extra" if not due - got and due.total() > 2 else None


def differences(expected: str, output: str) -> Iterator[Message]:
    if "\n" in expected and (case := _first_wrong_case(expected, output)):
        yield case
        return
    due, got = lines_of(expected), lines_of(output)
    if kind := kind_of_difference(expected, output):
        odd = Counter(due) - Counter(got) if kind == "missing" else Counter(got) - Counter(due)
        lines = [line for line in odd.elements() if line]
        yield Message(f"check.lines_{kind}", count=len(lines), first=(lines or [""])[0][:100])
    for number, pair in enumerate(zip_longest(due, got if len(due) > 2 else due), 1):
        if pair[0] != pair[1]:
            right, yours = (_shown(line) for line in pair)
            yield Message("check.first_difference", number=number, right=right, yours=yours)
            return


def _first_wrong_case(expected: str, output: str) -> Message | None:
    cases = zip_longest(numbered_cases(expected), numbered_cases(output))
    for number, (due, got) in enumerate(cases if expected.startswith("#1") else (), 1):
        if due and not (got and same_lines(due, got)):
            right, yours = (_shown(x and " / ".join(lines_of(x))) for x in (due, got))
            return Message("samples.first_case", number=number, right=right, yours=yours)
    return None


def _shown(line: str | None) -> Message | str:
    return Message("check.no_line") if line is None else line[:100] or Message("check.empty_line")


def last_lines(output: str, expected: str) -> str:
    return "\n".join(lines_of(output)[-len(lines_of(expected)) :])


def first_lines(output: str, expected: str) -> str:
    return "\n".join(lines_of(output)[: len(lines_of(expected))])


def last_word(output: str, _expected: str) -> str:
    return "".join(output.split()[-1:])


def alike_lines(output: str, expected: str) -> str:
    """Of a listing, the lines that look like its lines: as many words, of digits or of letters."""

    def looks(line: str) -> tuple[tuple[bool, ...], ...]:
        return tuple((x.isalpha(), x.lstrip("-").isdigit(), x[0] == "#") for x in line.split())

    known = set(map(looks, lines_of(expected[:10_000])))
    return "\n".join(line for line in lines_of(output) if looks(line) in known)


def laid_out_alike(output: str, expected: str) -> str:
    """Its words, with the spaces and line breaks of the right output if they are as many."""
    words = output.split()[::-1]
    if len(words) != len(expected.split()):
        return output
    return re.sub(r"\S+", lambda _: words.pop(), expected)


def letters_joined(output: str, _expected: str) -> str:
    """`a b c` as the word `abc`."""
    return re.sub(r"(?<=\b[a-z]) (?=[a-z]\b)", "", output)


def one_case_a_line(output: str, _expected: str) -> str:
    """`#1 4#2 7` with its line breaks."""
    cases = re.findall(r"#\d+ [^#\s]+", output)
    is_all = "".join(cases).replace(" ", "") == output.strip().replace(" ", "")
    return "\n".join(cases) if is_all else output


def first_words(output: str, expected: str) -> str:
    """Of each line."""
    count = len(expected.partition("\n")[0].split())
    return "\n".join(" ".join(line.split()[:count]) for line in lines_of(output))


def last_words(output: str, expected: str) -> str:
    """Of each line."""
    count = len(expected.partition("\n")[0].split())
    return "\n".join(" ".join(line.split()[-count:]) for line in lines_of(output))


def _are_one_for_each_case(got: list[str], due: list[str]) -> bool:
    return len(got) == len(due) and all(re.fullmatch(r"#\d+ \S+", line) for line in due)


def renumbered(output: str, expected: str) -> str:
    """Each line with the right output's `#1` in place of its own, or of none."""
    due, got = lines_of(expected), lines_of(output)
    if not (_are_one_for_each_case(got, due) and all(got)):
        return output
    answers = (re.sub(r"^(#? ?\d+:?|#\{?[a-z_]+\}?) +(?=\S)|^#\d+$", "", line) for line in got)
    return "\n".join(f"{a.split()[0]} {b}" for a, b in zip(due, answers, strict=True))


def numbers_set_apart(output: str, expected: str) -> str:
    """`#1 5` for `#15`."""
    got = lines_of(output)
    if not _are_one_for_each_case(got, lines_of(expected)):
        return output
    return "\n".join(re.sub(rf"^#{n}(?=-?\d+$)", f"#{n} ", x) for n, x in enumerate(got, 1))


def lacks_beginnings(expected: str, output: str) -> bool:
    """Each line holds only what differs from the line before it."""
    rows = [line.split() for line in lines_of(expected)]
    pairs = (zip_longest(last, row) for last, row in pairwise([[], *rows]))
    ends = ([new for _, new in dropwhile(lambda x: x[0] == x[1], each)] for each in pairs)
    return [*ends] == [line.split() for line in lines_of(output)]


def only_unrounded(expected: str, output: str) -> bool:
    """It is right once its numbers are rounded to whole ones."""
    rounded = re.sub(r"\d{1,15}\.\d+", lambda found: str(round(float(found[0]))), output)
    return rounded != output and same_lines(expected, rounded)
