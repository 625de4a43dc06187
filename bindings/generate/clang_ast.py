"""Runs Clang on C++ headers, and gives its syntax tree as nested dictionaries."""

import json
import subprocess
from collections.abc import Iterator
from pathlib import Path
from typing import Any

Node = dict[str, Any]


class DialectError(Exception):
    """A header does not compile, or says something that the bindings cannot."""


def namespace_blocks(headers: list[Path]) -> Iterator[tuple[Path, Node]]:
    """Each `namespace skua` block with its header, after those of the headers that it includes."""
    command = ["clang++", "-x", "c++", "-std=c++20", "-fsyntax-only", f"-I{headers[0].parent.parent}", "-"]
    command += ["-Xclang", "-ast-dump=json", "-Xclang", "-ast-dump-filter=skua"]
    source = "".join(f'#include "{header}"\n' for header in headers)
    clang = subprocess.run(command, input=source, capture_output=True, encoding="utf-8", check=False)
    if clang.returncode != 0:
        raise DialectError(clang.stderr)
    # Clang prints one JSON object for each declaration that the filter matches.
    rest = clang.stdout
    while rest := rest.lstrip():
        block, end = json.JSONDecoder().raw_decode(rest)
        rest = rest[end:]
        yield Path(block["loc"]["file"]), block


def children(node: Node) -> list[Node]:
    """Without its comment, and without what the compiler added."""
    inner = node.get("inner", [])
    return [child for child in inner if child["kind"] != "FullComment" and not child.get("isImplicit")]


def type_of(node: Node) -> str:
    """As in "const Vec3 &", without the namespace."""
    return str(node["type"]["qualType"]).replace("skua::", "")


def comment_of(node: Node) -> str:
    """The /// comment above a declaration or the ///< comment beside it, as one line."""

    def text_in(part: Node) -> str:
        return str(part.get("text", "")) + "".join(map(text_in, part.get("inner", [])))

    comments = (child for child in node.get("inner", []) if child["kind"] == "FullComment")
    return " ".join("".join(map(text_in, comments)).split())
