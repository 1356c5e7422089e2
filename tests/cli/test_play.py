"""The commands that run a table, as real processes, and those that read what it stored."""

import json
import re
import shutil
import subprocess
import sys
import urllib.request
import zipfile
from contextlib import contextmanager
from inspect import signature
from pathlib import Path

import pytest
from websockets.sync.client import connect

from carrier_strike.cli.plain_start import play_if_plain
from carrier_strike.cli.table_process import run_table
from carrier_strike.store.database import open_journal
from tests.cli.test_files import run
from tests.stories import SET_UP
from tests.table.scenes import seated

ROOT = Path(__file__).parents[2]
COMMAND = [sys.executable, "-m", "carrier_strike"]


@contextmanager
def playing(data, *flags, command=COMMAND):
    arguments = [*command, "play", "--no-browser", "--port", "0", "--data", data, *flags]
    pipes = {"stdout": subprocess.PIPE, "stderr": subprocess.PIPE}
    with subprocess.Popen(arguments, cwd=data, text=True, **pipes) as table:
        try:
            first = table.stdout.readline()
            assert "http://127.0.0.1:" in first, table.stderr.read()
            yield re.search(r"http://\S+", first)[0]
        finally:
            table.terminate()
        assert "Traceback" not in table.communicate()[1]
        assert table.returncode == 0


def fetch(url):
    with urllib.request.build_opener(urllib.request.ProxyHandler({})).open(url) as answer:
        return answer.read().decode()


def test_play_serves_the_page_and_a_second_copy_on_the_same_data_is_refused(tmp_path):
    with playing(tmp_path) as url:
        assert "Carrier Strike" in fetch(url)
        second = run("play", "--no-browser", "--port", 0, "--data", tmp_path)
        assert (second.exit_code, "already" in second.stderr) == (1, True)
        assert run("games", "--data", tmp_path).stdout == "No games are stored yet.\n"


def test_a_misspelt_setting_stops_the_doctor_with_its_line_and_the_nearest_right_one(tmp_path):
    (tmp_path / "settings.toml").write_text('[board]\nprot = "none"\n')
    result = run("doctor", "--no-browser", "--port", 0, "--data", tmp_path)
    assert result.exit_code == 2
    assert re.search(r"line 2.*port", result.stderr)


def test_an_unfinished_game_is_exported_with_its_secrets_sealed(tmp_path):
    with open_journal(tmp_path) as journal:
        seated(journal, *SET_UP, red=("Zoë",))
    assert "Zoë v Yellow  Unfinished" in run("games", "--data", tmp_path).stdout
    assert "ranks red ? ?" in run("export", 1, "--data", tmp_path).stdout
    assert "sealed" in run("export", 1, "--trace", "--data", tmp_path).stderr
    assert "ranks red 1 1" in run("export", 1, "--reveal", "--data", tmp_path).stdout
    assert run("export", 2, "--data", tmp_path).stderr == "there is no game 2\n"


def test_the_doctor_masks_a_sensor_for_the_table(tmp_path):
    assert run("doctor", "--mask", "g9", "--data", tmp_path).stdout == "G9 is masked.\n"
    assert run("doctor", "--mask", "Z99", "--data", tmp_path).exit_code == 2
    with open_journal(tmp_path) as journal:
        assert journal.recall("masked") == "G9"


@pytest.mark.skipif(not shutil.which("uv"), reason="building the wheel needs uv")
def test_installed_from_a_wheel_it_plays_outside_the_checkout(tmp_path):
    def uv(*arguments):
        subprocess.run(["uv", "--quiet", *arguments], check=True, cwd=tmp_path)

    uv("build", "--wheel", "--out-dir", tmp_path, ROOT)
    (wheel,) = tmp_path.glob("*.whl")
    package = ROOT / "pi_app"
    sources = {path for path in package.rglob("*.*") if "__pycache__" not in path.parts}
    shipped = set(zipfile.ZipFile(wheel).namelist())
    assert {path.relative_to(package).as_posix() for path in sources} <= shipped

    uv("venv", "--python", sys.executable, "env")
    uv("pip", "install", "--python", "env", wheel)
    (tmp_path / "settings.toml").write_text('board.port = "none"\n')
    command = [shutil.which("carrier-strike", path=next(tmp_path.glob("env/[bS]*")))]
    with playing(tmp_path, "--hardware", command=command) as url:
        assert "Carrier Strike" in fetch(url)
        with connect(url.replace("http", "ws") + "socket", origin=url[:-1], proxy=None) as socket:
            socket.send(json.dumps({"type": "hello"}))
            menu = json.loads(socket.recv(60))["panels"]["red"]["prompt"]["choices"]
            assert {"New game", "Doctor", "Shut down"} <= set(menu)


@pytest.mark.parametrize(
    "words",
    ["--port 65536", "--port x", "--port", "--hard", "--help", "--join A", "now", "--lan=1"],
)
def test_anything_but_a_plain_start_is_left_to_the_full_command_line(words):
    assert not play_if_plain(["play", *words.split()])


def test_the_pis_service_starts_plainly_and_just_as_the_full_command_line_would(monkeypatch):
    unit = (ROOT / "hardware/pi/system/carrier-strike.service").read_text()
    words, starts = re.search(r"ExecStart=\S+ (.*)", unit)[1].split(), []

    def note(*given, **named):
        asked = signature(run_table).bind(*given, **named)
        asked.apply_defaults()
        starts.append(asked.arguments)

    for module in ("table_process", "serve"):
        monkeypatch.setattr(f"carrier_strike.cli.{module}.run_table", note)
    assert play_if_plain(words) and run(*words).exit_code == 0
    assert starts[0] == starts[1] and starts[0]["hardware"]
