"""Brings .venv up to date with the checkout. Each step is redone only when what it is made from changes."""

import fcntl
import hashlib
import os
import shutil
import subprocess
import sys
import tomllib
from collections.abc import Callable, Iterator
from pathlib import Path

ROOT = Path(__file__).resolve().parents[1]
VENV = ROOT / ".venv"
PYTHON = VENV / "bin/python"
PAGE = VENV / "page"
MADE = {"node_modules", "dist", "__pycache__", "rumpus.egg-info"}


def files(name: str) -> Iterator[Path]:
    if (ROOT / name).is_file():
        yield ROOT / name
    for folder, folders, names in os.walk(ROOT / name):
        folders[:] = sorted(set(folders) - MADE)
        yield from (Path(folder, name) for name in sorted(names) if Path(folder, name).is_file())


def digest(*names: str) -> str:
    """By content, since a file's time can stay or go back when it changes."""
    hashed = hashlib.sha256()
    for name in names:
        for path in files(name):
            hashed.update(os.fsencode(path) + hashlib.sha256(path.read_bytes()).digest())
    return hashed.hexdigest()


def step(name: str, inputs: str, doing: str, make: Callable[[], None]) -> None:
    stamp = VENV / f"{name}.stamp"
    if not stamp.exists() or stamp.read_text() != inputs:
        print(f"{doing}...", file=sys.stderr)
        stamp.unlink(missing_ok=True)
        make()
        stamp.write_text(inputs)


def call(*command: str | Path, **environment: str) -> None:
    done = subprocess.run(
        command,
        cwd=ROOT,
        env=os.environ | environment,
        stdin=subprocess.DEVNULL,
        stdout=subprocess.PIPE,
        stderr=subprocess.STDOUT,
    )
    if done.returncode:
        sys.stderr.buffer.write(done.stdout)
        sys.exit(f"Could not set up Rumpus, as this failed: {' '.join(map(str, command))}")


def require_node() -> None:
    wanted = "Rumpus needs Node 20.19 or newer, with npm, to build its page"
    if not shutil.which("node") or not shutil.which("npm"):
        sys.exit(f"{wanted}, and none was found on the PATH.")
    version = subprocess.check_output(["node", "--version"], text=True).strip()
    if [int(part) for part in version.lstrip("v").split(".")[:2]] < [20, 19]:
        sys.exit(f"{wanted}, and this is Node {version}.")


def make_venv() -> None:
    require_node()  # before the slow steps, not after them
    call(sys.executable, "-m", "venv", "--clear", VENV)


def install(extras: bool) -> None:
    settings = tomllib.loads((ROOT / "pyproject.toml").read_text("utf-8"))
    wanted = settings["build-system"]["requires"] + settings["project"]["dependencies"]
    if extras:
        for extra in settings["project"]["optional-dependencies"].values():
            wanted += [requirement for requirement in extra if not requirement.startswith("rumpus[")]
    call(PYTHON, "-m", "pip", "install", *wanted)


def install_page_tools() -> None:
    require_node()
    call("npm", "--prefix", "web", "ci", "--include=dev")


def build_page() -> None:
    require_node()
    call("npm", "--prefix", "web", "run", "build", "--", "--outDir", PAGE, "--emptyOutDir")
    # So that a change to the page alone does not wait for the compiler.
    for installed in VENV.glob("lib/*/site-packages/rumpus/page"):
        shutil.rmtree(installed)
        shutil.copytree(PAGE, installed)


def build_package() -> None:
    options = ["--no-build-isolation", "--no-deps", "--force-reinstall"]
    call(PYTHON, "-m", "pip", "install", *options, ".", RUMPUS_PAGE=str(PAGE))


def install_browser() -> None:
    if shutil.which("chromium"):
        return
    if os.geteuid() == 0 and shutil.which("apt-get") and "ID=debian" in Path("/etc/os-release").read_text():
        call("apt-get", "update")
        call("apt-get", "install", "-y", "chromium", DEBIAN_FRONTEND="noninteractive")
    else:
        call(PYTHON, "-m", "playwright", "install", "chromium")


def main() -> None:
    with Path(__file__).open() as lock:
        fcntl.flock(lock, fcntl.LOCK_EX)
        wanted = digest("pyproject.toml")
        step("python", f"{ROOT} {sys.base_prefix} {sys.version}", "Making .venv", make_venv)
        step("libraries", wanted, "Installing Python libraries", lambda: install(extras=False))
        if "--dev" in sys.argv:
            step("extras", wanted, "Installing the checks' libraries", lambda: install(extras=True))
            step("browser", f"{wanted} {shutil.which('chromium')}", "Finding a browser", install_browser)
        if not (ROOT / "web/node_modules").exists():
            (VENV / "page-tools.stamp").unlink(missing_ok=True)
        step("page-tools", digest("web/package-lock.json"), "Installing the page's tools", install_page_tools)
        step("page", digest("web"), "Building the page", build_page)
        sources = digest("src", "setup.py", "pyproject.toml") + os.environ.get("RUMPUS_COMPILE", "")
        step("package", sources, "Compiling the engine, which takes a minute or two", build_package)


if __name__ == "__main__":
    try:
        main()
    except KeyboardInterrupt:
        sys.exit(130)
