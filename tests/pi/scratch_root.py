"""A folder that the installer takes for a Pi.

Python, pip and systemd-sysusers are real. The systemctl stand-in really runs the unit's command.
"""

import os
import shutil
import subprocess
import sys
from pathlib import Path

from tests.pi.programs import CLONE, needed, stand_in

SYSTEMCTL = r"""
case $1 in
  enable) touch "$state/enabled" ;;
  disable) rm -f "$state/enabled" ;;
  show) cat "$state/pid" ;;
  is-active) [ -e "$state/active" ] ;;
  stop | restart)
    [ ! -e "$state/active" ] || kill "$(cat "$state/pid")"
    while [ -e "$state/active" ]; do sleep 0.1; done
    [ "$1" = restart ] || exit 0
    unit=$root/etc/systemd/system/carrier-strike.service
    command=$(sed -n "/^ExecStart=/{s|[= ]/| $root/|g; s/^ExecStart//p}" "$unit")
    rm -f "$state/pid"
    touch "$state/active"
    (
      $command --port 0 &
      echo $! >"$state/pid"
      wait
      rm "$state/active"
    ) >"$state/journal" 2>&1 </dev/null &
    while [ ! -s "$state/pid" ]; do sleep 0.1; done ;;
esac
"""
STAND_INS = {
    "dpkg": "echo arm64",
    "dpkg-query": 'shift; for _; do cat "$state/installed" 2>/dev/null; done',
    "apt-get": 'echo "Status: install ok installed" >"$state/installed"',
    "raspi-config": """case $2 in
        get_spi) [ -e "$state/spi" ]; echo $? ;;
        do_spi) [ "$3" = 0 ] && touch "$state/spi" ;;
    esac""",
    "udevadm": "true",
    "journalctl": 'cat "$state/journal"',
    "systemctl": SYSTEMCTL,
}


class ScratchRoot:
    def __init__(self, folder):
        self.root, self.clone, self.state = folder / "root", folder / "clone", folder / "state"
        self.data = self.root / "var/lib/carrier-strike"
        self.home = self.root / "opt/carrier-strike"
        needed("flock")
        self.state.mkdir()
        for name, script in STAND_INS.items():
            self.replace(name, script)
        (self.root / "usr/bin/systemd-sysusers").symlink_to(needed("systemd-sysusers"))
        (self.root / "usr/bin/python3").symlink_to(Path(sys.executable).resolve())
        for part in ("pi_app", "hardware/pi"):
            ignored = shutil.ignore_patterns("__pycache__")
            shutil.copytree(CLONE / part, self.clone / part, ignore=ignored)
        for name in (
            "pyproject.toml",
            "constraints.txt",
            "README.md",
            *(path.name for path in CLONE.glob("LICEN*")),
        ):
            shutil.copy(CLONE / name, self.clone)

    def replace(self, command, script):
        preamble = f'root={self.root} state={self.state}; echo "{command} $*" >>"$state/calls"'
        stand_in(self.root / "usr/bin" / command, f"{preamble}\n{script}")

    def install(self):
        (self.state / "calls").write_text("")
        # With no PYTHONPATH, the table that starts can only be the one that was installed.
        own = {"CARRIER_STRIKE_ROOT": str(self.root), "PIP_COMPILE": "0", "PYTHONPATH": ""}
        return subprocess.run(
            [self.clone / "hardware/pi/install.sh"],
            env=os.environ | own,
            capture_output=True,
            text=True,
        )

    def stop(self):
        subprocess.run([self.root / "usr/bin/systemctl", "stop"], check=True)

    @property
    def calls(self):
        return (self.state / "calls").read_text()

    @property
    def running(self):
        """The service's process id."""
        return (self.state / "active").exists() and (self.state / "pid").read_text()

    @property
    def releases(self):
        return list((self.home / "releases").iterdir())
