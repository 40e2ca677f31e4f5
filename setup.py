"""Compiles the rules with mypyc when a wheel is built. The rest is in pyproject.toml."""

import os
import sys
from pathlib import Path
from typing import Any

from setuptools import Extension, setup
from setuptools.command.build_ext import build_ext
from setuptools.errors import BaseError, CCompilerError

# These let the C compiler inline one rule into another, and call Python directly.
FEWER_CALLS = [
    "-fno-plt",
    "--param=max-inline-insns-auto=120",
    "--param=inline-unit-growth=100",
    "--param=early-inlining-insns=30",
    "-Wno-error",  # inlined code can set off false warnings
]

PACKAGE = Path("src/zathura_game")
# They call the rules directly, from the same build.
COMPILED_TOO = {
    # The inner loop of the vector environment.
    "adapters": ["encoding", "episodes", "layout"],
    # What a server does at every move, to check it and to put it into words. Compiling these is
    # worth a tenth of its speed.
    "table": ["match"],
    "presenter": ["presenter", "tips", "views"],
    "words": ["catalogue", "journeys", "phrases", "prompts", "story"],
}


class BuildIfPossible(build_ext):
    """Gives up at the first failure: the small extensions are no use without the big one."""

    def run(self) -> None:
        try:
            super().run()
        except (BaseError, CCompilerError) as error:
            self.warn(f"The rules cannot be compiled, so they will run in pure Python: {error}")
            for output in self.get_outputs():
                Path(output).unlink(missing_ok=True)

    def build_extension(self, ext: Extension) -> None:
        if self.compiler.compiler_type == "unix":
            ext.extra_compile_args = [*ext.extra_compile_args, *FEWER_CALLS]
        super().build_extension(ext)


def compiled_rules() -> list[Any]:
    from mypyc.build import mypycify

    paths = list(PACKAGE.glob("rules/[!_]*.py"))
    paths += [PACKAGE / part / f"{name}.py" for part in COMPILED_TOO for name in COMPILED_TOO[part]]
    modules = sorted(path.as_posix() for path in paths)
    # The project's dependencies are not installed yet, and these modules use none of them.
    rules_only = ["--config-file=", "--follow-imports=silent", "--ignore-missing-imports"]
    return mypycify(
        [*rules_only, *modules],
        group_name="zathura_game.rules.all",
        opt_level=os.environ.get("MYPYC_OPT_LEVEL", "3"),
        debug_level="0",
    )


# Never in an editable install, where a stale extension would hide an edited source file.
setup(
    ext_modules=compiled_rules() if "bdist_wheel" in sys.argv else [],
    cmdclass={"build_ext": BuildIfPossible},
)
