"""What the play command asks pip for, and what it says when that fails."""

import sys
import tomllib

import pytest
from packaging.requirements import Requirement

from scripts.environment import set_up
from tests.support.processes import ROOT, free_port

PROJECT = tomllib.loads((ROOT / "pyproject.toml").read_text(encoding="utf-8"))["project"]
PINS = (ROOT / "constraints.txt").read_text(encoding="utf-8").splitlines()


def wanted(lines, **machine):
    requirements = [Requirement(line) for line in lines if not line.startswith("#")]
    return [each for each in requirements if not each.marker or each.marker.evaluate(machine)]


@pytest.mark.parametrize("python", ["3.11", "3.12", "3.13", "3.14", "3.15"])
def test_every_python_has_one_pin_for_each_package(python):
    names = sorted(pin.name for pin in wanted(PINS, python_version=python))
    assert names == sorted({Requirement(pin).name for pin in PINS if not pin.startswith("#")})


@pytest.mark.parametrize(
    ("machine", "asked"),
    [("armv6l", False), ("armv7l", False), ("aarch64", False), ("x86_64", True)],
)
def test_a_raspberry_pi_is_not_asked_to_compile_uvloop(machine, asked):
    linux = {"sys_platform": "linux", "platform_machine": machine, "python_version": "3.13"}
    assert ("uvloop" in [each.name for each in wanted(PROJECT["dependencies"], **linux)]) == asked


def verdict_on(command):
    with pytest.raises(SystemExit) as stopped:
        set_up([sys.executable, *command], "The usual cure.")
    return str(stopped.value).splitlines()[-1]


def pip(*arguments):
    return ["-m", "pip", "--isolated", "install", "--dry-run", "--retries=1", *arguments]


@pytest.mark.slow
def test_the_internet_is_blamed_only_when_it_is_at_fault(tmp_path):
    nobody_there = f"http://127.0.0.1:{free_port()}/"
    assert "internet" in verdict_on(pip("--index-url", nobody_there, "absent-part"))
    assert "absent-part has no ready-made version for Python 3." in verdict_on(
        pip("--no-index", "absent-part")
    )
    (tmp_path / "hard-part").mkdir()
    (tmp_path / "hard-part/setup.py").write_text("raise SystemExit('There is no compiler.')")
    assert "hard-part has no ready-made version" in verdict_on(
        pip("--no-index", "--no-build-isolation", tmp_path / "hard-part")
    )


@pytest.mark.parametrize(
    ("error", "verdict"),
    [
        ("OSError(28, 'No space left on device')", "The disk is full"),
        ("OSError(13, 'Permission denied')", "may write to this folder"),
        ("RuntimeError('Something new')", "The usual cure"),
    ],
)
def test_other_causes_are_named_or_left_to_the_steps_own_cure(error, verdict):
    assert verdict in verdict_on(["-c", f"raise {error}"])
