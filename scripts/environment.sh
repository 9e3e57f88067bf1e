# shellcheck shell=bash
# Shared by the scripts and .ci/run. It reports on stderr, and never reads stdin.

root=$(cd "$(dirname "${BASH_SOURCE[0]}")/.." && pwd)
test_venv=$root/.venv/test

tell() { echo "barkeep: $*" >&2; }

fail() {
    tell "$@"
    exit 2
}

# install_system_packages WHY PACKAGE...
install_system_packages() {
    local why=$1 apt=(env DEBIAN_FRONTEND=noninteractive apt-get -qq -o DPkg::Lock::Timeout=120)
    shift
    tell "Installing $* ($why)."
    if command -v apt-get >/dev/null; then
        [[ $EUID == 0 ]] || apt=(sudo "${apt[@]}")
        "${apt[@]}" update || true
        "${apt[@]}" install -y --no-install-recommends "$@" >/dev/null
    else
        command -v brew >/dev/null && brew install "$@"
    fi
} </dev/null >&2

# The wheels for macOS carry PortAudio, and macOS has voices of its own.
missing_sound_packages() {
    [[ $OSTYPE == linux* ]] || return 0
    local libraries
    libraries=$(PATH=$PATH:/sbin:/usr/sbin ldconfig -p 2>/dev/null || true)
    [[ $libraries == *libportaudio.so* ]] || echo libportaudio2
    [[ $libraries == *libespeak-ng.so* ]] || echo espeak-ng
    [[ $libraries == *libatomic.so* ]] || echo libatomic1
}

find_python() {
    local python check='import sys; sys.exit(sys.version_info < (3, 11) or sys.maxsize < 2**32)'
    for python in python3 python3.13 python3.12 python3.11; do
        "$python" -c "$check" 2>/dev/null && echo "$python" && return
    done
    fail "This needs 64-bit Python 3.11 or later. Install it, and run this again."
}

# set_up VENV EXTRAS [PIP_OPTION...]: make the environment, unless it is there and up to date.
set_up() {
    local venv=$1 extras=$2 wanted python
    wanted="$root $extras $(cat "$root/pyproject.toml" "$root/constraints.txt" | cksum)"
    is_ready() { [[ -x $venv/bin/python && -f $venv/made-from && $(<"$venv/made-from") == "$wanted" ]]; }
    is_ready && return
    mkdir -p "$root/.venv"
    (
        if command -v flock >/dev/null; then flock 9; fi
        is_ready && exit
        python=$(find_python) || exit
        "$python" -c 'import ensurepip' 2>/dev/null ||
            install_system_packages "Python's own installer" python3-venv
        tell "Installing the Python packages into ${venv#"$root"/}. This happens once."
        if ! "$python" -m venv --clear "$venv" ||
            ! "$venv/bin/python" -m pip install --quiet --disable-pip-version-check "${@:3}" \
                --constraint "$root/constraints.txt" --editable "$root$extras"; then
            fail "The Python packages could not be installed. Check the network, and run this again."
        fi
        echo "$wanted" >"$venv/made-from"
    ) 9>"$root/.venv/lock" </dev/null >&2
}

# The tests import little of what is installed, and start the host some hundreds of times. So each
# module is compiled when it is first imported, and kept, though CI images often forbid that.
set_up_for_tests() {
    unset PYTHONDONTWRITEBYTECODE
    set_up "$test_venv" "[test,piper]" --no-compile
}
