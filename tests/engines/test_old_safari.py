"""The compatibility lint refuses what Safari 15.4 lacks, and accepts what it has."""

import json
import subprocess

import pytest

from tests.support.processes import ROOT

SCRIPT = {
    "AbortSignal.timeout(1);": False,
    "AbortSignal.any([]);": False,
    "URL.canParse('');": False,
    "new OffscreenCanvas(1, 1);": False,
    "new DecompressionStream('gzip');": False,
    "requestIdleCallback(() => {});": False,
    "(form) => form.requestSubmit();": False,
    "(list) => list.toSorted();": False,
    "(part) => part.checkVisibility();": False,
    "Object.groupBy([], String);": False,
    "Promise.withResolvers();": False,
    "class A { static {} }": False,
    "/(?<=a)b/;": False,
    "/a/v;": False,
    "class B { #secret() {} }": True,
    "(list) => list.findLast(Boolean) ?? list.at(-1);": True,
    "URL.createObjectURL(structuredClone(new Blob()));": True,
}
STYLE = {
    "a { & b { top: 0; } }": False,
    "a { @media print { top: 0; } }": False,
    "@media (width >= 1px) { a { top: 0; } }": False,
    "@media (min-width: 1px) or (min-height: 1px) { a { top: 0; } }": False,
    "@container (min-width: 1px) { a { top: 0; } }": False,
    "a { container-type: size; }": False,
    "a { width: 1cqw; }": False,
    "a { overflow: clip; }": False,
    "a { user-select: none; }": False,
    "a { color: color-mix(in srgb, red, blue); }": False,
    "a { grid-template-rows: subgrid; }": False,
    "a { overscroll-behavior: none; }": False,
    "a:user-valid { top: 0; }": False,
    "a { -webkit-user-select: none; user-select: none; }": True,
    "@media (min-width: 1px) { a:has(b) { height: 1dvh; rotate: 1deg; } }": True,
}


@pytest.mark.parametrize(("name", "lines"), [("js/trial.js", SCRIPT), ("css/trial.css", STYLE)])
def test_each_line_is_judged_rightly(name, lines):
    path = f"src/zathura_game/page/{name}"
    done = subprocess.run(
        ["npm", "exec", "--", "eslint", "--format=json", "--stdin", f"--stdin-filename={path}"],
        input="\n".join(lines),
        cwd=ROOT,
        capture_output=True,
        text=True,
    )
    refused = {message["line"] for message in json.loads(done.stdout)[0]["messages"]}
    assert {line: number not in refused for number, line in enumerate(lines, 1)} == lines
    assert done.returncode == 1
