"""Writes the headers' comments as the XML that Godot's editor shows as help."""

import re
from collections.abc import Iterator
from xml.etree.ElementTree import Element, SubElement, indent, tostring

import godot_types as godot
from model import Api, Function, Slot, Struct, Topic

ABOUT = "Aiming, homing and flying for games: every function of the Skua library."
USAGE = (
    "Angles are in radians. Settings may be left out. A bad argument gives a result whose status is "
    "[constant STATUS_INVALID]. For nodes that need no code, see [SkuaNode]."
)


def marked_up(doc: str) -> str:
    return re.sub(r"`(.+?)`", r"[code]\1[/code]", doc.replace("[", "[lb]"))


def add_text(parent: Element, tag: str, text: str, **attributes: str) -> None:
    SubElement(parent, tag, attributes).text = text


def typed(api: Api, slot: Slot) -> dict[str, str]:
    return {"type": godot.godot_type(api, slot)} | ({"enum": f"Skua.{slot.type}"} if slot.type in api.enums else {})


def page(name: str, base: str, brief: str, description: str = "") -> Element:
    root = Element("class", name=name, inherits=base)
    add_text(root, "brief_description", brief)
    add_text(root, "description", description or brief)
    return root


def add_function(methods: Element, api: Api, topic: Topic, function: Function) -> None:
    method = SubElement(methods, "method", name=function.name, qualifiers="static")
    SubElement(method, "return", typed(api, Slot("", function.result)))
    notes = ""
    for index, slot in enumerate(godot.parameters(api, topic, function)):
        default = {"default": "null"} if slot.is_optional else {}
        SubElement(method, "param", {"index": str(index), "name": slot.name} | typed(api, slot) | default)
        if slot.is_pointer and godot.is_output(slot):
            notes += f" Resize [param {slot.name}] first: it is filled in place."
    twin = f"[method {function.name.removesuffix('_2d')}] in 2D."
    add_text(method, "description", (marked_up(function.doc) or twin * function.name.endswith("_2d")) + notes)


def library_page(api: Api) -> Element:
    root = page("Skua", "Object", ABOUT, USAGE)
    methods = SubElement(root, "methods")
    for topic, function in godot.functions(api):
        add_function(methods, api, topic, function)
    constants = SubElement(root, "constants")
    for enum in (enum for enum in api.enums.values() if enum.name not in godot.REPLACED):
        for value, (member, about) in enumerate(enum.members.items()):
            name = godot.constant(enum.name, member)
            add_text(constants, "constant", marked_up(about), name=name, value=str(value), enum=enum.name)
    return root


def class_page(api: Api, struct: Struct) -> Element:
    root = page(f"Skua{struct.name}", "Resource" if godot.is_resource(struct) else "RefCounted", marked_up(struct.doc))
    if struct.is_memory:
        method = SubElement(SubElement(root, "methods"), "method", name="reset")
        SubElement(method, "return", type="void")
        add_text(method, "description", "Zeroes it, which makes it fresh.")
    members = SubElement(root, "members")
    for slot in godot.properties(struct):
        accessors = {"name": slot.name, "setter": f"set_{slot.name}", "getter": f"get_{slot.name}"}
        add_text(members, "member", marked_up(slot.doc), **accessors, **typed(api, slot))
    return root


def pages(api: Api) -> Iterator[str]:
    private = page("SkuaMissileBatch", "RefCounted", "Private to [SkuaSwarm]. It may change in any release.")
    for root in [library_page(api), *(class_page(api, struct) for struct in godot.classes(api)), private]:
        indent(root)
        yield '<?xml version="1.0" encoding="UTF-8" ?>\n' + tostring(root, encoding="unicode")
