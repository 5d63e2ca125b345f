"""The build backend that pip calls when it installs from a checkout or a git URL. It has Maven build the wheel."""

import shutil
import subprocess
from pathlib import Path

ROOT = Path(__file__).resolve().parents[2]


def build_wheel(wheel_directory: str, config_settings: object = None, metadata_directory: str | None = None) -> str:
    maven = shutil.which("mvn")
    if maven is None:
        raise SystemExit("building plykit needs Maven and JDK 17 or later; a built wheel needs only a Java runtime")
    subprocess.run(
        [maven, "-B", "-q", "-Dquick", "-Dmaven.test.skip", "-pl", "python", "-am", "package"], cwd=ROOT, check=True
    )
    wheel = max(ROOT.glob("python/target/plykit-*.whl"), key=lambda path: path.stat().st_mtime)
    shutil.copy(wheel, wheel_directory)
    return wheel.name
