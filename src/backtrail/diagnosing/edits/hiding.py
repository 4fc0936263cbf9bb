"""Edits that only hide a failure whose cause is known."""

from __future__ import annotations

from backtrail.diagnosing.edits.usual import TEMPLATES, is_printed, is_unmistakable
from backtrail.syntax.edits import Edit
from backtrail.syntax.outline import Outline

_OF_WHOLE_STEPS = ("statement", "place", "indent", "stop", "leaving")


def only_hushes(edit: Edit, cause: str | None) -> bool:
    """Where a program prints too much, the fault is a statement that prints or the way to it. Any
    number of edits would keep that from running, or give it less to say."""
    site = edit.parts[0].site
    if cause == "endless_output":
        return edit.kind == "variable" and is_printed(edit)
    is_of_a_step = site.form == "statement" and edit.kind in _OF_WHOLE_STEPS
    return cause == "debug_output" and not (is_of_a_step or is_unmistakable(edit))


def only_blinds(outline: Outline, edit: Edit, cause: str | None) -> bool:
    """Where one case leaves something for the next, most edits of the search only keep that from
    being seen."""
    if cause != "left_over":
        return False
    is_in_the_search = outline.owner(edit.changed) in outline.recursive
    may_tidy_up = edit.kind in (*TEMPLATES, "place", "indent", "leaving")
    return is_in_the_search and not may_tidy_up
