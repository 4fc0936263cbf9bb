"""The search for an edit, and what an edit has to pass."""

from backtrail.core.budget import Budget, Work
from backtrail.core.findings import Kind, edited
from backtrail.reporting.folding import Record
from tests.engine.test_stream import RIGHT, WRONG
from tests.fakes import FakeWorkshop, events_of, source_of


def record_of(text, **options):
    record = Record(source_of(text))
    for event in events_of(FakeWorkshop(), text, **options):
        record.take(event)
    return record


def faults(text, **options):
    return record_of(text, **options).findings(Kind.FAULT)


def test_a_finding_spans_the_code_in_characters_and_its_edits_mend_the_text():
    text = RIGHT.replace("if numbers[at] > best", "if '한글' and numbers[at] < best")
    first = faults(text)[0]
    (line, start), (_, end) = first.span
    assert (line, text.split("\n")[3][start:end]) == (4, "numbers[at] < best")
    assert first.message.key == "check.hint_comparison"
    assert record_of(edited(text, first.edits)).report().verdict == "accepted"


def test_two_faults_are_mended_one_after_the_other():
    text = WRONG.replace("    if ", "    if len(numbers) == 5: break\n    if ")
    first, second = faults(text)
    assert ({x.span.start.line for x in (first, second)}, first.edits) == ({3, 4}, second.edits)
    assert record_of(edited(text, first.edits)).report().verdict == "accepted"


def test_an_edit_that_stalls_on_larger_inputs_names_no_line():
    text = RIGHT.replace(
        "print(best)", "print(best if best < 0 and (len(numbers) < 20 or stall()) else 0)"
    )
    record = record_of(text)
    assert (record.findings(Kind.FAULT), record.stop.name) == ([], "FINISHED")


def test_a_program_that_was_too_slow_all_along_gets_its_line_and_no_edit():
    record = record_of(
        WRONG + "len(numbers) in (30, 40) and stall()\n".replace("30, 40", "3 * 10, 4 * 10")
    )
    assert [(x.span.start.line, x.edits) for x in record.findings(Kind.FAULT)] == [(3, ())]
    assert "With line 3 put right" in record.report().summary()


def test_an_edit_that_leaves_a_fault_on_the_largest_cases_gets_its_line_and_is_not_offered():
    rarer = "print(best % 97 % 1000 + 97 * (best // 97) + len(numbers) // 40)"
    (found,) = faults(WRONG.replace("print(best)", rarer))
    assert (found.span.start.line, found.edits) == (3, ())
    assert found.message.key == "check.hint_commoner"


def test_a_search_whose_budget_is_spent_names_no_line():
    assert faults(WRONG, budget=Budget(trying_edits=Work(30))) == []


def test_a_source_that_is_too_long_or_too_deep_gets_its_verdict_and_no_line():
    for more in ("#" * 30_000, "1" + " + 1" * 150):
        report = record_of(f"{WRONG}{more}\n").report()
        assert (report.verdict, report.suspects) == ("wrong_answer", ())
