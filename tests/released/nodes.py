"""The public members of the Godot add-on's classes, which games call and scenes store."""

import re
from collections.abc import Iterator
from pathlib import Path

ADDON = Path("bindings/godot/addons/skua")
# At the start of a line, after any annotation. A name that starts with an underscore is private.
MEMBER = re.compile(r"^(?:@export\w*(?:\(.*\))? )?(var|signal|const|func|static func) ([A-Za-z]\w*)(.*?):?$", re.M)
ENUM = re.compile(r"^enum ([A-Z]\w*) \{(.*?)\}", re.M | re.S)


def describe_script(text: str) -> Iterator[tuple[str, str]]:
    named = re.search(r"^class_name (\w+)", text, re.M)
    if named is None:
        return
    code = re.sub(r"\s*#.*", "", text)
    for kind, name, rest in MEMBER.findall(code):
        yield f"{named[1]}/{name}", kind + rest
    # A scene stores an enumerator as its number.
    for name, body in ENUM.findall(code):
        for value, member in enumerate(re.findall(r"\w+", body)):
            yield f"{named[1]}/{name}::{member}", str(value)


def describe_nodes() -> Iterator[tuple[str, str]]:
    for path in sorted(ADDON.glob("*.gd")):
        yield from describe_script(path.read_text("utf-8"))
