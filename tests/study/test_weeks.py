"""A group's week, its pull requests, its meeting, and setting it up."""

import shutil
import subprocess
import tomllib
from pathlib import Path

import pytest
from markdown_it import MarkdownIt
from playwright.sync_api import expect

import backtrail
from backtrail.study import setting_up
from backtrail.study.settings import read_group
from tests.programs import save
from tests.study.groups import RIGHT, SETTINGS, WRONG, add_archive, commit, git

# The due date ends at 15:00 in UTC.
IN_TIME, LATE = "2027-01-10T14:59:00+00:00", "2027-01-10T15:01:00+00:00"
ATTACK = "</code></pre></details>|[x](http://a.invalid) @all\n::error::x ##[error]y <img src=x>"


@pytest.fixture
def group(work):
    add_archive(work.parent)
    save(work, "backtrail.toml", SETTINGS)
    return work


def states(folder, key="boj-4321"):
    members = backtrail.grade(folder, week="3").to_json()["week"]["members"]
    return {name: own[key] for name, own in members.items()}


def test_each_member_gets_the_state_of_their_best_try(group):
    early = {"kim": RIGHT, "touched": RIGHT, "mended": WRONG, "moved": RIGHT, "lee": WRONG}
    commit(group, {f"{name}/BOJ_4321.py": text for name, text in early.items()}, time=IN_TIME)
    (group / "moved" / "BOJ_4321.py").rename(group / "moved" / "BOJ_4321_double.py")
    samples = {"sample_input.txt": "1\n", "sample_output.txt": "#1 1\n"}
    later = {f"kim/swea_1954/{name}": text for name, text in samples.items()}
    later |= {"kim/swea_1954/a.py": "print('#1', input())", "kim/BOJ_4321_again.py": WRONG}
    later |= {"touched/BOJ_4321.py": f"{RIGHT}# a comment\n", "mended/BOJ_4321.py": RIGHT}
    later |= {
        "park/BOJ_4321.py": RIGHT,
        "idle/16987.py": WRONG,
        "yoon/BOJ_4321.kt": "fun main() {}",
    }
    commit(group, later, time=LATE)
    save(group, "unpushed/BOJ_4321.py", RIGHT)

    book = backtrail.grade(group, week="3")
    week = book.to_json()["week"]
    assert {name: own["boj-4321"] for name, own in week["members"].items()} == {
        **dict.fromkeys(("kim", "touched", "moved", "unpushed"), "passed"),
        **dict.fromkeys(("park", "mended"), "late"),
        **dict.fromkeys(("absent", "idle", "yoon"), "missing"),
        "lee": "failed",
    }
    assert (week["name"], week["members"]["kim"]["swea-1954"]) == ("3", "samples_only")
    assert [x["verdict"] for x in week["tries"] if x["member"] == "mended"] == [
        "accepted",
        "wrong_answer",
    ]
    assert "idle/16987.py" not in [each.path for each in book.results]
    assert "| <code>yoon</code> | ➖ Not judged |" in book.markdown()

    git(group.parent, "clone", "--depth", "1", group.as_uri(), "shallow")
    assert states(group.parent / "shallow")["park"] == "passed"
    shutil.rmtree(group / ".git")
    assert (
        states(group)["park"],
        "no git history" in backtrail.grade(group, week="3").summary(),
    ) == ("passed", True)


@pytest.mark.parametrize(
    ("due", "zone", "moment"),
    [
        ("2027-01-10", "America/New_York", "2027-01-10T23:59:59-05:00"),
        ('"2027-01-10"', "Asia/Seoul", "2027-01-10T23:59:59+09:00"),
        ("2027-01-10T21:00:00", "Asia/Seoul", "2027-01-10T21:00:00+09:00"),
        ("2027-01-10T12:00:00Z", "Asia/Seoul", "2027-01-10T21:00:00+09:00"),
    ],
)
def test_a_due_date_is_in_the_groups_time_zone(group, due, zone, moment):
    save(group, "backtrail.toml", f'timezone = "{zone}"\n{SETTINGS.replace("2027-01-10", due)}')
    assert read_group(group).weeks[0].due.isoformat(timespec="seconds") == moment


@pytest.mark.parametrize(
    ("old", "new", "said"),
    [
        ("[members]", 'timezone = "Seoul"\n[members]', "no time zone"),
        ("[[weeks]]", "[weeks]", "each week must start"),
        ("name = 3", "", "number 1: it needs a name"),
        ("name = 3", "name = 4", "no week `3`; its weeks are 4"),
        ("2027-01-10", '"Sunday"', "`Sunday` is no date"),
        ("4321", '"queenz"', "`queenz` names no problem"),
        ("4321", "1.5", "list of problems"),
        ("due =", "due ==", "line 5"),
    ],
)
def test_a_bad_week_is_named(group, old, new, said):
    save(group, "backtrail.toml", SETTINGS.replace(old, new))
    with pytest.raises(backtrail.BacktrailError, match=said):
        backtrail.grade(group, week="3")


def test_a_pull_request_judges_its_own_changes_and_its_text_stays_text(group, cli, monkeypatch):
    commit(group, {"kim/BOJ_4321.py": WRONG, "lee/BOJ_4321.py": RIGHT})
    git(group, "checkout", "-b", "park")
    commit(group, {"::park,%/BOJ_4321.py": f"print({ATTACK!r})\nprint(1 / 0)\n"})
    git(group, "checkout", "main")
    commit(group, {"kim/BOJ_4321.py": f"{WRONG}# on main alone\n"})
    git(group, "checkout", "park")
    monkeypatch.setenv("GITHUB_ACTIONS", "true")
    monkeypatch.setenv("GITHUB_WORKSPACE", str(group.parent))
    done = cli("grade", group, "--changed", "main", "--markdown", "summary.md")
    commands = [x for x in (done.stdout + done.stderr).split("\n") if x.lstrip().startswith("::")]
    assert (done.returncode, len(commands), "##[" in done.stdout, "kim" in done.stdout) == (
        1,
        1,
        False,
        False,
    )
    assert commands[0].startswith("::error file=내 풀이/%3A%3Apark%2C%25/BOJ_4321.py,")
    assert ",line=2::" in commands[0]
    page = MarkdownIt("gfm-like", {"linkify": False}).render(
        (group.parent / "summary.md").read_text()
    )
    assert (page.count("</details>"), page.count("<td>"), "<img" in page, "<a " in page) == (
        1,
        4,
        False,
        False,
    )

    nothing = cli("grade", group, "--changed", "HEAD", "--markdown", "summary.md")
    assert (nothing.returncode, "::warning::Nothing was judged" in nothing.stdout) == (0, True)
    assert "Nothing was judged" in (group.parent / "summary.md").read_text()
    assert cli("grade", group, "--changed=--output=x").returncode == 2


def test_a_long_summary_fits_a_comment(group):
    save(group, "kim/BOJ_4321.py", "print('가' * 900)")
    book = backtrail.grade(group)
    book.results.extend(book.results * 300)
    assert len(book.markdown().encode()) < 65_536
    assert "does not fit" in book.markdown()


def test_a_link_out_of_the_folder_is_no_program(group):
    (group / "BOJ_4321.py").symlink_to(save(group.parent, "private.py", "a secret"))
    assert backtrail.grade(group).results == []


def test_the_meeting_counts_members_and_crosses_their_inputs(group, cli, visit):
    recursive = "def f(n):\n    return n and 2 + f(n - 1)\nprint(f(int(input())))  # <b>\n"
    crash = "n = int(input())\nprint([0, 2, 4][n])\n"
    programs = {"kim": recursive, "lee": crash, "park": f"# mine\n{crash}", "choi": WRONG}
    for name, text in programs.items():
        save(group, f"{name}/BOJ_4321.py", text)
    save(group, "lee/BOJ_4321_again.py", f"{crash}\n")
    cli("grade", group, "--week", "3", "--html", "report.html")
    page = visit((group.parent / "report.html").read_text())
    expect(page.locator(".mistakes tr").first).to_contain_text("2 ×")
    first = page.locator(".inputs figure").first
    assert (first.locator("pre").inner_text(), first.locator("a").count()) == ("3\n", 4)
    assert page.locator(".measures td").nth(2).inner_text() in ("2", "3", "4")
    expect(page.locator(".sources figure")).to_be_hidden()
    page.get_by_label("kim").check()
    expect(page.locator(".sources pre")).to_contain_text("# <b>")

    first.locator("a").last.click()
    page.click("#language")
    for _ in range(2):  # a link works again, and after the language is switched
        page.evaluate("scrollTo(0, 0)")
        first.locator("a").last.click()
        expect(page.locator(".failure.chosen")).to_be_in_viewport()
    page.reload()
    expect(page.locator(".failure.chosen")).to_be_in_viewport()


@pytest.mark.parametrize("name", ["9663.py", "queens_lt.py"])
def test_a_problem_that_a_comment_states_is_not_taken_for_a_guess(work, name):
    save(work, f"kim/{name}", "# BOJ 9663\nprint(-5)\n")
    book = backtrail.grade(work)
    assert [each.report.verdict for each in book.results] == ["wrong_answer"]
    assert ",9663 N-Queen," in book.csv("ko")


@pytest.mark.parametrize(
    "place", ["{member}/week0{week}/{file}", "{week}주차/{member}/{file}", "{member}/{file}"]
)
def test_init_finds_members_and_weeks_and_overwrites_nothing(work, cli, place):
    for week, day, files in ((1, 5, ["BOJ_9663.py", "SWEA_1954.py"]), (2, 12, ["BOJ_16987.py"])):
        paths = [
            place.format(member=x, week=week, file=y) for x in ("kim", "이영희") for y in files
        ]
        commit(work, dict.fromkeys(paths, WRONG), time=f"2027-01-{day:02}T12:00:00+09:00")
    assert cli("init", work).returncode == 0
    found = read_group(work)
    assert (set(found.roster.stated), found.notes) == ({"kim", "이영희"}, [])
    assert [(x.due.day, x.problems) for x in found.weeks] == [
        (10, ("boj-9663", "swea-1954")),
        (17, ("boj-16987",)),
    ]
    paths = [save(work, name, "mine") for name in ("backtrail.toml", setting_up.WORKFLOW)]
    assert (cli("init", work).returncode, [x.read_text() for x in paths]) == (0, ["mine", "mine"])


def test_init_in_an_empty_folder_writes_settings_that_read(work):
    text = setting_up.settings_text(setting_up.guess_settings(work), "ko")
    assert tomllib.loads(text) == {"timezone": "Asia/Seoul", "members": {}}


def test_the_manual_has_the_workflow_that_init_writes():
    manual = (Path(__file__).parents[2] / "docs" / "groups.md").read_text("utf-8")
    assert setting_up.workflow_text() in manual


@pytest.mark.other_tools
def test_the_workflow_passes_actionlint(tmp_path):
    tools = tmp_path / "tools"
    packages = "--channel", "conda-forge", "actionlint", "shellcheck"
    subprocess.run(["micromamba", "create", "-yq", "--prefix", tools, *packages], check=True)
    path = save(tmp_path, "backtrail.yml", setting_up.workflow_text())
    subprocess.run(
        [tools / "bin" / "actionlint", "-shellcheck", tools / "bin" / "shellcheck", path],
        check=True,
    )


def test_settings_that_were_copied_from_a_page_read_as_the_clean_ones(tmp_path):
    clean = '[[weeks]]\nname = "3"\ndue = 2027-01-10\nproblems = [9663]\n'
    save(tmp_path / "clean", "backtrail.toml", clean)
    save(tmp_path / "copied", "backtrail.toml", f"```toml\n{clean}```\n".replace(" ", "\xa0"))
    (week,) = read_group(tmp_path / "copied").weeks
    assert [week] == [*read_group(tmp_path / "clean").weeks]
