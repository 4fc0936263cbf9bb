"""From an edit, or a move that stays, to what the learner is told and shown."""

from __future__ import annotations

from backtrail.core.findings import Finding, Kind, Span, TextEdit, byte_span, line_span
from backtrail.diagnosing.edits.tidying import cut_dropped_by, tidied
from backtrail.diagnosing.undo import leak_on
from backtrail.engine.confirming import Edits
from backtrail.engine.failed import Failed
from backtrail.languages.source import Source
from backtrail.locales import Message
from backtrail.syntax.edits import Edit
from backtrail.syntax.tree import code_of, line_of


def fault_of(failed: Failed, edit: Edit) -> Finding:
    text, dialect = failed.source.text, failed.source.language.dialect
    span = byte_span(text, *edit.blamed)
    if edit.kind == "undo":
        return not_undone(failed, edit.line, span)
    if cut := cut_dropped_by(edit, dialect):
        hint = Message("check.hint_cut", code=code_of(dialect.condition(cut))[:70])
        return Finding(Kind.FAULT, "cut", hint, line_span(text, line_of(cut)) or span)
    hint = Message(f"check.hint_{edit.kind}", code=edit.subject)
    if edit.family and len({x.span.start.line for x in text_edits(failed.source, edit)}) > 1:
        hint = Message("check.hint_family", hint=hint)
    return Finding(Kind.FAULT, edit.kind, hint, span)


def not_undone(failed: Failed, line: int, span: Span | None) -> Finding:
    """With cells and values only if the input that is shown has them."""
    tracer = failed.tracer if failed.outline.recursive else None
    leak = tracer and leak_on(tracer.record(failed.result.case), line)
    code = failed.source.line(line).rstrip(";")
    said = leak.sentence() if leak else Message("check.hint_undo", code=code)
    return Finding(Kind.FAULT, "leak", said, span)


def badly_undone(source: Source, name: str, line: int) -> Finding:
    hint = Message("check.hint_wrong_undo", name=name)
    return Finding(Kind.FAULT, "wrong_undo", hint, line_span(source.text, line))


def text_edits(source: Source, *edits: Edit) -> Edits:
    if len(edits) == 1:  # the second of two was made in another text
        edits = (tidied(edits[0], source.text, source.language.dialect),)
    splices = (splice for edit in edits for splice in edit.splices)
    return tuple(TextEdit(byte_span(source.text, x.start, x.end), x.text) for x in splices)
