# Sourced by ./play and ./check, in the project's folder. Sets $uv and $UV_PYTHON, and needs only Python.

find_uv() {
    for uv in uv "$PWD/.uv/bin/uv" "$PWD/.uv/Scripts/uv.exe"; do
        "$uv" --version >/dev/null 2>&1 && return 0
    done
    return 1
}

find_python() {
    for python in python3 python3.14 python3.13 python3.12 python3.11 python3.15 python; do
        "$python" -c 'import sys; sys.exit(sys.version_info < (3, 11))' 2>/dev/null && return 0
    done
    return 1
}

install_uv() {
    if ! find_python; then
        echo "Python 3.11 or newer is needed. Get it from python.org, then try again." >&2
        return 1
    fi
    echo "Installing uv into .uv (first time only)..." >&2
    if "$python" -m venv --clear .uv >/dev/null 2>&1; then
        [ -x .uv/bin/python ] && python=.uv/bin/python || python=.uv/Scripts/python.exe
        "$python" -m pip install --quiet --disable-pip-version-check uv
    elif "$python" -m pip --version >/dev/null 2>&1; then
        rm -rf .uv && "$python" -m pip install --quiet --target .uv uv
    else
        echo "This Python has neither venv nor pip. On Debian or Ubuntu: sudo apt install python3-venv" >&2
        return 1
    fi
}

# The Pythons for which Numba and NumPy have wheels. uv fetches one if none is installed.
python_with_wheels() {
    case $(uname -sm) in
    "Darwin x86_64") echo "cpython>=3.11,<3.14" ;;
    "Darwin arm64") echo "cpython->=3.11,<3.15-macos-aarch64" ;;
    MINGW* | MSYS*) echo "cpython->=3.11,<3.15-windows-x86_64" ;;
    *) echo "cpython>=3.11,<3.15" ;;
    esac
}

export UV_PYTHON="${UV_PYTHON:-$(python_with_wheels)}"
find_uv || { install_uv && find_uv; } || exit 1
# Another project's active environment would only draw a warning from uv.
unset VIRTUAL_ENV
