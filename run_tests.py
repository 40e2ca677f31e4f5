"""Set everything up if need be, then lint, type-check and test. Arguments go on to pytest."""

import os
import sys

from scripts import environment, programs

if __name__ == "__main__":
    python = environment.prepare("test", extra="test")
    os.chdir(environment.ROOT)
    os.environ["PATH"] = str(python.parent) + os.pathsep + os.environ["PATH"]
    programs.install_missing(python)

    checks = [
        ["ruff", "check"],
        ["ruff", "format", "--check"],
        ["mypy"],
        ["lint-imports"],
        ["npm", "exec", "--", "biome", "ci", "--error-on-warnings"],
        ["npm", "exec", "--", "tsc"],
        ["pytest", *(sys.argv[1:] or ["-n", "auto", "--maxprocesses=4", "--dist=worksteal"])],
    ]
    failed = []
    for check in checks:
        print("==", *check, flush=True)
        if environment.run(*check):
            failed.append(" ".join(check))
    sys.exit("Failed: " + "; ".join(failed) if failed else 0)
