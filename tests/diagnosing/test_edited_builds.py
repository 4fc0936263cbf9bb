"""A program keeps its edits, whatever its compiler makes of a few of them."""

from contextlib import closing

from backtrail.diagnosing.mutants import build_mutants
from backtrail.languages.source import read_source
from tests.programs import BriefId, examining, line_with, save

UNSET = """\
import java.util.*;
public class Main {
    static int count;
    public static void main(String[] words) {
        Scanner in = new Scanner(System.in);
        StringTokenizer parts;
        parts = new StringTokenizer(in.nextLine());
        int n = Integer.parseInt(parts.nextToken());
        int left;
        while ((left = n--) > 9);
        count += left;
        System.out.println(count);
    }
}
"""
NO_HEADER = """\
#include <iostream>
int used[9];
int main() {
    memset(used, 0, sizeof used);
    used[0] += 2;
    std::cout << used[0];
}
"""


def lines_that_may_be_dropped(folder, name, text):
    path = save(folder, name, text)
    with (
        examining(path, BriefId("queens")) as examiner,
        closing(build_mutants(examiner.exam, read_source(path))) as build,
    ):
        return {each.line for each in build.edits.values() if each.kind == "statement"}


def test_an_edit_that_leaves_a_variable_unset_takes_no_others_with_it(tmp_path):
    assert line_with(UNSET, "count += left") in lines_that_may_be_dropped(
        tmp_path, "Main.java", UNSET
    )


def test_edits_are_built_as_leniently_as_the_program_was(tmp_path):
    assert line_with(NO_HEADER, "+= 2") in lines_that_may_be_dropped(tmp_path, "a.cpp", NO_HEADER)
