"""How the library's types and names appear in Godot. The extension's tables and its help both follow this."""

import re
from dataclasses import replace

from model import Api, Function, Slot, Struct, Topic
from text import snake

# The extension's Kind, Godot's type, and Godot's type for a list.
KINDS = {
    "bool": ("boolean", "bool", ""),
    "bool[3]": ("axes", "int", ""),
    "byte": ("byte", "int", "PackedByteArray"),
    "int32_t": ("int32", "int", "PackedInt32Array"),
    "uint32_t": ("uint32", "int", ""),
    "uint64_t": ("uint64", "int", ""),
    "double": ("float64", "float", "PackedFloat64Array"),
    "Vec2": ("vec2", "Vector2", "PackedVector2Array"),
    "Vec3": ("vec3", "Vector3", "PackedVector3Array"),
    "Quat": ("quat", "Quaternion", ""),
    "text": ("text", "String", ""),
    "Curve": ("curve", "Curve", ""),
    "Column": ("column", "Variant", ""),
}
# Godot's own Curve and packed arrays take the place of these.
REPLACED = {"CurveKey", "CurveShape", "CurveWrap", "NumberType"}
# A designer edits these too, though they are not called settings.
OTHER_RESOURCES = {"Shot", "WeaponArc", "Face", "DoctrineTables"}


def classes(api: Api) -> list[Struct]:
    return [struct for struct in api.structs.values() if struct.name not in {*KINDS, *REPLACED}]


def is_resource(struct: Struct) -> bool:
    return "Settings" in struct.name or struct.name in OTHER_RESOURCES


def is_list(slot: Slot) -> bool:
    return slot.is_pointer or slot.length > 0


def properties(struct: Struct) -> list[Slot]:
    if struct.is_memory:
        about = "Its contents, which are private. Keep a copy and assign it later, to roll back or to load a game."
        return [Slot("bytes", "byte", about, length=struct.fields[0].length * 8)]
    shown = [slot for slot in struct.fields if not slot.is_count]
    return [replace(slot, type="bool[3]", length=0) if slot.type == "bool" and slot.length else slot for slot in shown]


def functions(api: Api) -> list[tuple[Topic, Function]]:
    """Scratch is lent unasked, except for a grid, which is kept between calls."""
    every = [(topic, function) for topic in api.topics for function in topic.functions]
    counters = [api.scratch_counter(topic, function) for topic, function in every]
    return [(topic, function) for topic, function in every if function not in counters]


def parameters(api: Api, topic: Topic, function: Function) -> list[Slot]:
    is_lent = api.scratch_counter(topic, function) is not None
    return [slot for slot in function.parameters if not slot.is_count and not (is_lent and slot.name == "scratch")]


def is_output(parameter: Slot) -> bool:
    return (parameter.is_pointer or parameter.is_reference) and not parameter.is_const


def constant(enum: str, member: str) -> str:
    return f"{snake(enum)}_{member}".upper()


def godot_type(api: Api, slot: Slot) -> str:
    if slot.type in api.enums:
        return "int"
    if slot.type in KINDS:
        return KINDS[slot.type][2 if is_list(slot) else 1]
    return f"Skua{slot.type}{'[]' * is_list(slot)}"


def inspector_hint(api: Api, slot: Slot) -> str:
    """An enum's names, or the range that a setting's comment states. An angle is shown in degrees."""
    if slot.type in api.enums:
        return ",".join(member.replace("_", " ").title() for member in api.enums[slot.type].members)
    if slot.type not in ("double", "int32_t") or is_list(slot):
        return ""
    stated = re.search(
        r"(?<!usually )\b(?P<low>\d+)(?:, [a-z ]+,)? to (?P<high>\d+)\b|up to (?P<top>[\d.]*\d)", slot.doc
    )
    low, high = (stated["low"] or "0", stated["high"] or stated["top"]) if stated else ("0", "")
    if slot.type == "int32_t":
        return f"{low},{high},1" if high else "0,100,1,or_greater"
    if "radians" in slot.doc.lower():
        per = "/s²" if "/s²" in slot.doc else "/s" if "second" in slot.doc else ""
        top = f"{float(high) * 57.29:.1f}" if high else "360" if per else "180"
        return f"0,{top},0.1,radians_as_degrees{f',or_greater,suffix:°{per}' * bool(per)}"
    unit = ",suffix:s" * bool(re.match(r"(\w+: )?seconds", slot.doc, re.IGNORECASE))
    return f"{low},{high},0.001{unit}" if high else f"0,10,0.001,or_greater,hide_slider{unit}"
