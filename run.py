#!/usr/bin/env python3
"""Run Cardnight from a checkout, installing what it needs into .venv on first use.

python3 run.py [ARGS]       the cardnight command; with no arguments, opens the table
python3 run.py test [ARGS]  the tests; any arguments go to pytest
"""

import hashlib
import os
import subprocess
import sys
from pathlib import Path

ROOT = Path(__file__).resolve().parent
VENV = ROOT / ".venv"
PYTHON = VENV / ("Scripts/python.exe" if os.name == "nt" else "bin/python")


def install(extras: str) -> None:
    wanted = [(ROOT / name).read_bytes() for name in ("pyproject.toml", "constraints.txt")]
    digest = hashlib.sha256(b"".join([*wanted, bytes(ROOT), extras.encode()])).hexdigest()
    stamp = VENV / f"installed-{digest[:16]}"
    if stamp.exists() and PYTHON.exists():
        return
    print("Setting up in .venv; this happens once.", file=sys.stderr, flush=True)
    has_pip = PYTHON.exists() and quietly([str(PYTHON), "-m", "pip", "--version"])
    if not has_pip and not quietly([sys.executable, "-m", "venv", "--clear", str(VENV)]):
        sys.exit("Python could not make .venv. On Debian or Ubuntu: sudo apt install python3-venv")
    pip = [str(PYTHON), "-m", "pip", "install", "--quiet", "--disable-pip-version-check"]
    if subprocess.call([*pip, "-c", "constraints.txt", "-e", f".{extras}"], cwd=ROOT):
        sys.exit("The installation failed; see above. It needs the network the first time.")
    quietly([str(PYTHON), "-m", "compileall", str(ROOT / "src")])
    stamp.touch()


def quietly(command: "list[str]") -> bool:
    return subprocess.run(command, capture_output=True, check=False).returncode == 0


def main(args: "list[str]") -> None:
    if sys.version_info < (3, 11):  # noqa: UP036  (this script is what meets an older Python)
        sys.exit(f"Cardnight needs Python 3.11 or newer, and this is {sys.version.split()[0]}.")
    if args[:1] == ["test"]:
        install("[test]")
        os.chdir(ROOT)
        command = [str(PYTHON), "-m", "pytest", "-n", "auto", "--maxprocesses=4", *args[1:]]
    else:
        install("")
        command = [str(PYTHON), "-m", "cardnight", *args]
    if os.name == "nt":
        sys.exit(subprocess.call(command))
    os.execv(command[0], command)


if __name__ == "__main__":
    main(sys.argv[1:])
