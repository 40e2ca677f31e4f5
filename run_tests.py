"""Set everything up if need be, then lint, type-check and test.

--quick leaves out the slow tests, and installs no browser. Other arguments go on to pytest.
"""

import os
import sys

from scripts import environment, programs

LINTERS = [
    ["ruff", "check"],
    ["ruff", "format", "--check"],
    ["mypy"],
    ["lint-imports"],
    ["npm", "exec", "--", "biome", "ci", "--error-on-warnings"],
    ["npm", "exec", "--", "tsc"],
    ["npm", "exec", "--", "tsc", "--project", "tsconfig.workers.json"],
    ["npm", "exec", "--", "eslint", "--max-warnings=0", "src/zathura_game/page"],
]
# The long tests come first. Handed out one by one, they keep every core busy to the end.
ONE_BY_ONE = ["--dist=load", "--maxschedchunk=1"]
CORES = min(4, os.cpu_count() or 1)

if __name__ == "__main__":
    quick = "--quick" in sys.argv
    for_pytest = [argument for argument in sys.argv[1:] if argument != "--quick"]

    python = environment.prepare("test", extra="test")
    os.chdir(environment.ROOT)
    os.environ["PATH"] = str(python.parent) + os.pathsep + os.environ["PATH"]
    # Hundreds of processes are started, and each would compile the source again.
    os.environ.pop("PYTHONDONTWRITEBYTECODE", None)
    programs.install_linters(python)
    if not quick:
        programs.install_the_rest(python)

    # A browser's test often waits for the game, and one more worker takes that time up.
    spread = ["-n", str(CORES if quick else CORES + 1), *ONE_BY_ONE]
    pytest = ["pytest", *(["-m", "not slow"] if quick else []), *(for_pytest or spread)]
    failed = []
    for check in [*LINTERS, pytest]:
        print("==", *check, flush=True)
        if environment.run(*check):
            failed.append(" ".join(check))
    sys.exit("Failed: " + "; ".join(failed) if failed else 0)
