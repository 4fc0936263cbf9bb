"""The commands on Windows builds, with Korean paths and a CP949 console. scripts/wine runs them."""

import json
import os
import subprocess
from pathlib import Path

import pytest

from backtrail.app.shortcut import launcher
from tests.app.running import started
from tests.programs import eggs_py, line_with, save, shipped

pytestmark = pytest.mark.skipif(
    "BACKTRAIL_WINE" not in os.environ, reason="scripts/wine runs these"
)
ROOT = Path(os.environ.get("BACKTRAIL_WINE", ""))
QUICK = ("--budget", "1", "--time-limit", "20")
JAVA = shipped("eggs", "java", ("import", "// 계란\nimport"))
START = "n = next();"
LONG = " " * 20_000  # so that no edits are sought, which is slow here


def windows(path):
    return "Z:" + str(path).replace("/", "\\")


@pytest.fixture(scope="module")
def environment(tmp_path_factory):
    user = tmp_path_factory.mktemp("wine") / "김 민수"
    (user / "임시").mkdir(parents=True)
    variables = os.environ | {
        "WINEPREFIX": str(ROOT / "prefix"),
        "WINEDEBUG": "-all",
        "WINEDLLOVERRIDES": "mscoree=;mshtml=;winedbg.exe=d",  # no installer, no crash dialog
        "WINEPATH": windows(ROOT / "windows" / "Library" / "bin"),
        "LOCPATH": str(ROOT / "locales"),
        "LC_ALL": "ko_KR.UTF-8",
        "JAVA_HOME": windows(ROOT / "windows" / "Library" / "lib" / "jvm"),
        "TMPDIR": str(user / "임시"),  # Wine reads it too; to Python it is a path on Z:
        "BACKTRAIL_CACHE": windows(user / "캐시"),
        "BACKTRAIL_HOME": windows(user / "기록"),
    }
    variables.pop("PYTHONPATH", None)
    quiet = {"env": variables, "stdout": subprocess.DEVNULL, "stderr": subprocess.DEVNULL}
    (ROOT / "prefix").mkdir(exist_ok=True)
    subprocess.run(["wineserver", "--persistent"], **quiet)
    subprocess.run(["wineboot", "--init"], check=True, timeout=300, **quiet)
    yield variables
    subprocess.run(["wineserver", "--kill"], **quiet)
    assert not list((user / "임시").glob("backtrail-*"))


@pytest.fixture
def folder(tmp_path):
    (tmp_path / "백준 풀이").mkdir()
    return tmp_path / "백준 풀이"


@pytest.fixture
def wine(environment, folder):
    def run(*words, stdin=b""):
        command = ["wine", ROOT / "windows" / "python.exe", "-m", "backtrail", *words]
        options = {"env": environment, "cwd": folder, "timeout": 300}
        done = subprocess.run(command, input=stdin, capture_output=True, **options)
        errors = done.stderr.decode("cp949", "replace")
        assert "Traceback" not in errors, errors
        assert done.stdout, (done.returncode, errors)
        return done.returncode, done.stdout.decode("cp949").replace("\r\n", "\n")

    return run


def test_solve_speaks_cp949(wine, folder):
    save(folder, "입력.txt", "3\r\n8 5\r\n1 100\r\n3 5\r\n")
    assert wine("solve", "계란으로 계란치기", "입력.txt") == (0, "3\n")
    status, shown = wine("solve", "ladder", "--show", stdin=b"2 1 2\n1 1\n")
    assert (status, "추가해야 하는 가로선의 최소 개수: 1" in shown, "?" in shown) == (
        0,
        True,
        False,
    )


PROGRAMS = {
    "맞음.py": (eggs_py(), "accepted"),
    "틀림.py": (eggs_py().replace("print(best)", "print(min(best, 1))"), "wrong_answer"),
    "멈춤.py": ("while True: pass" + LONG, "time_limit"),
    "오류.py": ("print('가')\nprint([0][9])" + LONG, "runtime_error"),
    "맞음.java": (JAVA, "accepted"),
    "틀림.java": (JAVA.replace("left[held] += weight[target];", ""), "wrong_answer"),
    "멈춤.java": (
        JAVA.replace(START, f"{START} while (n > 0) Thread.yield();") + LONG,
        "time_limit",
    ),
    "오류.java": (JAVA.replace(START, f"{START} left[8] = 0;") + LONG, "runtime_error"),
}


@pytest.mark.parametrize("name", PROGRAMS)
def test_check_gives_each_program_its_verdict(wine, folder, name):
    text, verdict = PROGRAMS[name]
    save(folder, name, text.replace("\n", "\r\n").encode("cp949"))
    limits = ("--time-limit", "3", "--budget", "1") if verdict == "time_limit" else QUICK
    status, shown = wine("check", name, "--problem", "eggs", "--json", *limits)
    report = json.loads(shown)
    assert (report["verdict"], status) == (verdict, int(verdict != "accepted")), shown
    if name == "틀림.java":
        assert report["suspects"][0]["line"] == line_with(text, "left[held] -=")
    if name == "오류.java":
        assert report["line"] == line_with(text, "left[8]")


@pytest.mark.parametrize(("name", "language"), [("내 풀이.java", "java"), ("내 풀이.py", "python")])
def test_explain_follows_the_program(wine, folder, name, language):
    save(folder, name, shipped("eggs", language))
    status, shown = wine("explain", "eggs", "--source", name)
    assert (status, "호출: search(held=" in shown, "정답: 3" in shown) == (0, True, True)


def test_grade_tells_members_and_verdicts_apart(wine, folder):
    save(folder, "가영/15650.py", shipped("nm2", "python"))
    for member, name in {
        "나래": "멈춤.py",
        "다솜": "오류.java",
        "라희": "틀림.py",
    }.items():
        save(folder, f"{member}/16987{Path(name).suffix}", PROGRAMS[name][0])
    status, shown = wine(
        "grade", ".", "--json", "--html", "결과.html", "--budget", "1", "--time-limit", "3"
    )
    verdicts = {each["member"]: each["verdict"] for each in json.loads(shown)["results"]}
    assert (status, *verdicts) == (1, "가영", "나래", "다솜", "라희")
    assert [*verdicts.values()] == ["accepted", "time_limit", "runtime_error", "wrong_answer"]
    assert "다솜" in (folder / "결과.html").read_text("utf-8")


def test_the_app_starts_saves_judges_and_quits(environment, folder, wine):
    command = ["wine", ROOT / "windows" / "python.exe", "-m", "backtrail"]
    # The app has no --time-limit, and the judge's can be too short for a JVM under Wine.
    right, wrong = (f"# 계란\n{PROGRAMS[name][0]}" for name in ("맞음.py", "틀림.py"))
    path = save(folder, "16987.py", right.replace("\n", "\r\n").encode("cp949"))
    pipes = dict.fromkeys(("stdin", "stderr"), subprocess.PIPE)  # Wine refuses pytest's own files
    with started(".", command=command, env=environment, cwd=folder, **pipes) as app:
        assert app.call("programs", problem="eggs", lang="ko")[0]["file"] == "16987.py"
        assert wine("app", ".", "--no-open") == (0, f"{app.address}\n")
        app.type("16987.py", wrong)
        assert path.read_bytes() == wrong.replace("\n", "\r\n").encode("cp949")
        number = app.call("submit", file="16987.py", problem="eggs", text=wrong)["id"]
        entry = app.entry_once(number, "verdict")
        assert entry["verdict"] == "wrong_answer", json.dumps(entry)
        app.call("quit")
        assert app.process.wait(60) == 0


def test_the_launcher_hands_over_an_awkward_path_as_it_is(environment, folder):
    echo = "import sys; open('said', 'wb').write(sys.argv[1].encode())"
    words = [windows(ROOT / "windows" / "python.exe"), "-c", echo, "C:\\a b & 100%\\"]
    save(folder, "Backtrail.cmd", launcher("windows", words)[1])
    options = {"env": environment, "cwd": folder, "timeout": 120, "capture_output": True}
    subprocess.run(["wine", "cmd", "/c", "Backtrail.cmd"], input=b"", **options)
    assert (folder / "said").read_text("utf-8") == words[-1]
