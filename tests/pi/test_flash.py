"""`flash`, with the real avrdude and a bootloader of our own. Its PATH holds nothing else."""

import shutil

import pytest
from typer.testing import CliRunner

from carrier_strike.cli.commands import app
from carrier_strike.devices import ports
from carrier_strike.devices.bootloader import FIRMWARE
from hardware.pi.firmware_stamp import SOURCES, stamp
from tests.pi.programs import CLONE, needed, stand_in

pytest.importorskip("termios", reason="needs a pty")
from tests.pi.nano import Nano

ATMEGA328PB = b"\x1e\x95\x16"
ROOM_BELOW_THE_OLD_BOOTLOADER = 30720


@pytest.fixture
def path(tmp_path, monkeypatch):
    (tmp_path / "avrdude").symlink_to(needed("avrdude"))
    monkeypatch.setenv("PATH", str(tmp_path))
    return tmp_path


def flash(*arguments):
    return CliRunner().invoke(app, ["flash", *arguments], catch_exceptions=False)


def image():
    records = [bytes.fromhex(line[1:]) for line in FIRMWARE.read_text().split()]
    return b"".join(record[4:-1] for record in records if record[3] == 0)


def running_service(path, stops=True):
    stand_in(
        path / "systemctl", f'echo "$2" >>{path}/asked; [ "$2" != stop ] || exit {int(not stops)}'
    )
    return lambda: (path / "asked").read_text().split()


@pytest.mark.parametrize("board", [(115200,), (57600,), (115200, ATMEGA328PB)], ids=str)
def test_either_bootloader_and_either_chip_receive_the_whole_image(path, board):
    with Nano(*board) as nano:
        result = flash("--port", nano.port)
    assert result.exit_code == 0, result.output
    assert nano.flash.rstrip(b"\xff") == image().rstrip(b"\xff")
    assert 1000 < len(image()) <= ROOM_BELOW_THE_OLD_BOOTLOADER


@pytest.mark.parametrize(
    ("board", "complaint"),
    [
        ({"baud": 9600}, "No bootloader answers"),
        ({"baud": 115200, "signature": b"\x1e\x94\x06"}, "not an ATmega328P"),
        ({"baud": 115200, "worn": True}, "did not read back"),
    ],
)
def test_a_failure_is_named_and_the_table_runs_again(path, board, complaint):
    asked = running_service(path)
    with Nano(**board) as nano:
        result = flash("--port", nano.port)
    assert (result.exit_code, complaint in result.stderr) == (1, True), result.output
    assert asked() == ["is-active", "stop", "start"]


def test_a_service_that_may_not_be_stopped_asks_for_sudo(path):
    asked = running_service(path, stops=False)
    with Nano(115200) as nano:
        result = flash("--port", nano.port)
    assert "with sudo" in result.stderr
    assert asked() == ["is-active", "stop"]
    assert set(nano.flash) == {0xFF}


def test_a_port_that_another_table_holds_is_left_alone(path):
    with Nano(115200) as nano, ports.open_port(nano.port):
        result = flash("--port", nano.port)
    assert f"Another program is using {nano.port}" in result.stderr
    assert set(nano.flash) == {0xFF}


@pytest.mark.parametrize(
    ("found", "complaint"), [([], "No Nano is plugged in"), (["a", "b"], "a or b. Choose")]
)
def test_it_does_not_guess_the_port(path, monkeypatch, found, complaint):
    monkeypatch.setattr(ports, "likely_ports", lambda _: found)
    assert complaint in flash().stderr


def test_a_port_that_is_not_there_is_named(path):
    assert f"There is no port {path}/tty" in flash("--port", f"{path}/tty").stderr


def test_without_avrdude_it_says_how_to_get_it(tmp_path, monkeypatch):
    monkeypatch.setenv("PATH", str(tmp_path))
    assert "apt install avrdude" in flash().stderr


def test_the_shipped_image_was_built_from_these_sources():
    stamped = (CLONE / "hardware/pi/firmware.stamp").read_text()
    assert stamp() == stamped, "the image is stale. Run: make -C hardware/pi firmware"


def test_a_changed_source_makes_the_image_stale(tmp_path):
    copy = shutil.copytree(SOURCES, tmp_path / "firmware")
    assert stamp(copy) == stamp()
    with (copy / "board.h").open("a") as header:
        header.write("#define MORE 1\n")
    assert stamp(copy) != stamp()
