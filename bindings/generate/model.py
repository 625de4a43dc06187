"""The library's public surface, and how C lays it out. Every binding is written from this."""

from __future__ import annotations

from collections.abc import Iterator
from dataclasses import dataclass, field

SCALAR_SIZES = {"double": 8, "int64_t": 8, "uint64_t": 8, "int32_t": 4, "uint32_t": 4, "bool": 1}
# Settings inside other settings cannot grow at their end, so they are padded to this size and grow within it.
NESTED_SIZE = 128
# So are these, which are returned by value or passed in arrays, and so cannot carry a size.
ROOMY_SIZES = {"Craft": 384, "Craft2D": 224, "Manoeuvre": 320, "Manoeuvre2D": 224, "ShipLimits": 768}
ROOMY_SIZES |= {"Sighting": 128, "Sighting2D": 96, "Track": 192, "Track2D": 128, "AssignResult": 64, "LandingSite": 128}
ROOMY_SIZES |= {"Shape": 224, "Probe": 168, "Wingman": 128, "Level": 192, "Formation": 128, "Formation2D": 64}
ROOMY_SIZES |= {"Opponent": 128, "Opponent2D": 96, "Attack": 448, "Attack2D": 320}

# A default: a number, a flag, an enumerator's name, a struct's or an array's values, or a null pointer.
Value = float | bool | str | list["Value"] | None


@dataclass
class Enum:
    name: str
    doc: str
    members: dict[str, str]  # name to comment, in order of value


@dataclass
class Slot:
    """A field or a parameter."""

    name: str
    type: str
    doc: str = ""
    default: Value = None
    length: int = 0  # of a fixed array
    count: str = ""  # of a pointer: the name of the slot that holds its count
    is_count: bool = False
    is_pointer: bool = False
    is_reference: bool = False
    is_const: bool = False
    is_optional: bool = False
    is_padding: bool = False

    # A batch's Column says both of these in its comment.
    @property
    def holds_vectors(self) -> bool:
        return self.doc.startswith("Vectors")

    @property
    def is_required_column(self) -> bool:
        return self.type == "Column" and "required" in self.doc


@dataclass
class Struct:
    name: str
    doc: str
    fields: list[Slot]

    @property
    def is_memory(self) -> bool:
        return self.fields[0].name == "opaque"

    @property
    def is_vector(self) -> bool:
        return self.name in ("Vec2", "Vec3", "Quat")

    @property
    def has_columns(self) -> bool:
        return self.fields[0].type == "Column"

    @property
    def is_sized(self) -> bool:
        """Whether it carries its size in C, so that it can grow."""
        return "Settings" in self.name or self.has_columns


@dataclass
class Function:
    name: str
    cpp_name: str
    doc: str
    result: str  # "text" for a string
    parameters: list[Slot]


@dataclass
class Topic:
    name: str
    doc: str
    uses: list[str] = field(default_factory=list)
    enums: list[Enum] = field(default_factory=list)
    structs: list[Struct] = field(default_factory=list)
    functions: list[Function] = field(default_factory=list)


@dataclass
class Layout:
    offsets: dict[str, int]
    size: int
    alignment: int


@dataclass
class Api:
    topics: list[Topic] = field(default_factory=list)
    enums: dict[str, Enum] = field(default_factory=dict)
    structs: dict[str, Struct] = field(default_factory=dict)

    def functions(self) -> Iterator[Function]:
        return (function for topic in self.topics for function in topic.functions)

    def fields(self) -> Iterator[Slot]:
        return (slot for struct in self.structs.values() for slot in struct.fields)

    def is_shared_in_place(self, struct: Struct) -> bool:
        """Whether C++ works on the caller's own bytes, as for arrays and memories."""
        parameters = [slot for function in self.functions() for slot in function.parameters]
        return struct.is_memory or any(
            slot.type == struct.name and (slot.is_pointer or (slot.is_reference and not slot.is_const))
            for slot in [*parameters, *self.fields()]
        )

    def scratch_counter(self, topic: Topic, function: Function) -> Function | None:
        """The function that sizes this one's scratch, where a binding can lend it unasked."""
        if not any(slot.name == "scratch" for slot in function.parameters):
            return None
        named = {other.name: other for other in topic.functions}
        in_2d = named.get(f"{topic.name}_scratch_count_2d") if function.name.endswith("_2d") else None
        return in_2d or named.get(f"{topic.name}_scratch_count")

    def measure(self, slot: Slot, pointer_size: int) -> tuple[int, int]:
        """A field's size and alignment."""
        if slot.is_pointer:
            return pointer_size, pointer_size
        if slot.type in self.structs:
            layout = self.layout(self.structs[slot.type], pointer_size)
            size, alignment = layout.size, layout.alignment
        else:
            size = alignment = 1 if slot.is_padding else 4 if slot.type in self.enums else SCALAR_SIZES[slot.type]
        return size * max(slot.length, 1), alignment

    def c_fields(self, struct: Struct) -> list[Slot]:
        """The fields as C has them: with the size, and with every gap of a 64-bit machine spelled out."""
        own = [Slot("size", "uint32_t", "Of this struct, in bytes; its defaults function sets it.")] * struct.is_sized
        result: list[Slot] = []
        offset, widest = 0, 1

        def pad(length: int) -> int:
            if length:
                name = f"padding{sum(slot.is_padding for slot in result)}"
                result.append(Slot(name, "uint8_t", length=length, is_padding=True))
            return length

        for slot in own + struct.fields:
            size, alignment = self.measure(slot, 8)
            offset += pad(-offset % alignment) + size
            widest = max(widest, alignment)
            result.append(slot)
        is_nested = struct.is_sized and any(slot.type == struct.name for slot in self.fields())
        pad(-offset % (NESTED_SIZE if is_nested else ROOMY_SIZES.get(struct.name, widest)))
        return result

    def layout(self, struct: Struct, pointer_size: int) -> Layout:
        offsets: dict[str, int] = {}
        offset, widest = 0, 1
        for slot in self.c_fields(struct):
            size, alignment = self.measure(slot, pointer_size)
            offsets[slot.name] = offset + -offset % alignment
            offset = offsets[slot.name] + size
            widest = max(widest, alignment)
        return Layout(offsets, offset + -offset % widest, widest)

    def default_of(self, type_name: str) -> Value:
        """What `{}` means for a type."""
        if type_name in self.structs:
            return [slot.default for slot in self.structs[type_name].fields]
        if type_name in self.enums:
            return next(iter(self.enums[type_name].members))
        return False if type_name == "bool" else 0
