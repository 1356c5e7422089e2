#!/usr/bin/env bash
# Runs the installer and then the tests, which include a whole game, in an arm64 Debian under qemu.
#
#   sudo hardware/pi/emulated/arm64.sh bookworm|trixie [pytest's arguments]
#
# It needs the network, uv, and Debian's mmdebstrap and qemu-user-static. The system is kept
# under hardware/build/, so only the first run makes it.
set -euo pipefail

release=${1:?usage: sudo $0 bookworm|trixie [arguments for pytest]}
shift
[ $# -gt 0 ] || set -- tests
clone=$(cd "$(dirname "$0")/../../.." && pwd)
system=$clone/hardware/build/arm64-$release
packages=base-files,base-passwd,bash,dash,coreutils,findutils,grep,sed,hostname,util-linux,libc-bin
packages+=,python3-venv,ca-certificates,systemd-standalone-sysusers,avrdude,duktape
packages+=,make,gcc,libc6-dev,gcc-avr,avr-libc,libsimavr-dev,libelf-dev
# A Zero 2 W's. qemu's own choice authenticates pointers, which slows Trixie to a crawl.
export QEMU_CPU=cortex-a53

if [ ! -e /proc/sys/fs/binfmt_misc/qemu-aarch64 ]; then
  echo "This computer cannot run Arm programs yet. Install qemu-user-static; with no systemd, also run:" >&2
  echo "  cat /usr/lib/binfmt.d/qemu-aarch64.conf >/proc/sys/fs/binfmt_misc/register" >&2
  exit 1
fi

inside() {
  # shellcheck disable=SC2016 # the inner shell expands them
  unshare --mount --pid --fork sh -c 'mount --rbind /dev "$0/dev" && mount -t proc proc "$0/proc" &&
    exec chroot "$0" env --chdir=/clone PATH=/usr/bin:/bin PYTHONPATH=/clone:/clone/pi_app:/libraries \
      CARRIER_STRIKE_SECONDS_TO_OPEN=900 "$@"' "$system" "$@"
}

if [ ! -e "$system/made" ]; then
  rm -rf "$system"
  mkdir -p "$system"
  # Only unpacked, since running each package's scripts under qemu takes ten times as long.
  mmdebstrap --arch=arm64 --variant=extract --include="$packages" "$release" "$system"
  cp "$system/usr/share/base-passwd/passwd.master" "$system/etc/passwd"
  cp "$system/usr/share/base-passwd/group.master" "$system/etc/group"
  ln -s gcc "$system/usr/bin/cc"
  mkdir -p "$system/etc/ssl/certs"
  touch "$system/made"
fi
# So that pip reaches its index as it does from this computer.
for file in /etc/{hosts,resolv.conf,pip.conf,ssl/certs/ca-certificates.crt}; do
  [ ! -e "$file" ] || cp --dereference --remove-destination "$file" "$system$file"
done

rm -rf "$system/clone"
mkdir "$system/clone"
# A second biome.json under the clone would stop Biome.
git -C "$clone" archive HEAD | tar -x --exclude=biome.json -C "$system/clone"
python=$(inside python3 -c 'import sys; print(*sys.version_info[:2], sep=".")')
echo "Python $python on $(inside uname --machine)"
uv pip install --quiet --target "$system/libraries" --python-version "$python" \
  --python-platform aarch64-manylinux_2_36 --constraint "$clone/constraints.txt" "$clone" \
  pytest playwright magpylib
inside python3 hardware/pi/emulated/install_once.py
inside python3 -m pytest "$@"
