import os
import subprocess
import sys
import zipfile
from pathlib import Path

ROOT = Path(__file__).parents[1]


def test_with_no_compiler_a_wheel_holds_the_whole_package_and_runs_elsewhere(tmp_path):
    build = [sys.executable, "-m", "hatchling", "build", "-t", "wheel", "-d", tmp_path]
    bare = os.environ | {"CC": "no-such-compiler", "CARDNIGHT_COMPILE": ""}
    subprocess.run(build, cwd=ROOT, env=bare, check=True, capture_output=True)
    (wheel,) = tmp_path.glob("*-none-any.whl")
    with zipfile.ZipFile(wheel) as archive:
        packed = set(archive.namelist())
        archive.extractall(tmp_path / "site")
    source = [path for path in (ROOT / "src").rglob("*.*") if "__pycache__" not in path.parts]
    assert {path.relative_to(ROOT / "src").as_posix() for path in source} <= packed

    script = "import cardnight; print(cardnight.__file__, cardnight.load('#6').name)"
    environment = os.environ | {"PYTHONPATH": str(tmp_path / "site")}
    printed = subprocess.check_output([sys.executable, "-c", script], cwd=tmp_path, env=environment)
    assert printed.decode().startswith(str(tmp_path)) and b"Three Card Guts" in printed
