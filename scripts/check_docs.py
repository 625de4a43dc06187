"""Fails when a page's link is broken, or its code differs from the example that it quotes.

Paths come on standard input. With --fix, the quotations are copied afresh.
"""

import re
import sys
import textwrap
from pathlib import Path

QUOTATION = re.compile(r"(<!-- (examples/\S+) (\S+) -->\n```\w*\n)(.*?)(```)", re.DOTALL)
LINK = re.compile(r"\]\((?!\w+:)([^)#\s]*)(?:#([^)]*))?\)")


def quoted_code(example: Path, label: str) -> str:
    marked = re.search(rf"// \[{label}\]\n(.*?)^[ \t]*// \[/{label}\]", example.read_text(), re.DOTALL | re.MULTILINE)
    if not marked:
        sys.exit(f"{example}: no code is marked [{label}]")
    return textwrap.dedent(re.sub(r"(?m)^[ \t]*// \[/?[\w-]+\]\n", "", marked[1]))


def is_there(page: Path, heading: str) -> bool:
    if not page.exists() or not heading:
        return page.exists()
    titles = re.findall(r"(?m)^#+ (.*)", page.read_text())
    return heading in (re.sub(r"[^\w -]", "", title).lower().replace(" ", "-") for title in titles)


def faults_in(page: Path, fix: bool) -> list[str]:
    text = page.read_text()
    fresh = QUOTATION.sub(lambda found: found[1] + quoted_code(Path(found[2]), found[3]) + found[5], text)
    if fix and fresh != text:
        page.write_text(fresh)
    faults = [] if fix or fresh == text else [f"{page}: a quotation is out of date; run ./dev format"]
    return faults + [
        f"{page}: {path}{heading and '#'}{heading} is not there"
        for path, heading in LINK.findall(text)
        if not is_there(page.parent / path if path else page, heading)
    ]


def main() -> int:
    faults = [fault for page in sys.stdin.read().splitlines() for fault in faults_in(Path(page), "--fix" in sys.argv)]
    print("\n".join(faults) or "The manual's links and quotations hold.")
    return bool(faults)


if __name__ == "__main__":
    sys.exit(main())
