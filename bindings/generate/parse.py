"""Reads the public headers into the model. It refuses whatever strays from the dialect in docs/architecture.md."""

from pathlib import Path

from clang_ast import DialectError, Node, children, comment_of, namespace_blocks, type_of
from defaults import default_in
from model import SCALAR_SIZES, Api, Enum, Function, Slot, Struct, Topic


def is_cpp_only(declaration: Node) -> bool:
    """Templates, and anything static or inline, have no binding."""
    is_static_or_inline = declaration.get("storageClass") == "static" or bool(declaration.get("inline"))
    return declaration["kind"] == "FunctionTemplateDecl" or is_static_or_inline


def read_slot(api: Api, node: Node) -> Slot:
    if node["kind"] not in ("FieldDecl", "ParmVarDecl") or "name" not in node:
        raise DialectError(f"no binding can say: {node['kind']} {node.get('name', '')}")
    spelling, _, length = type_of(node).removesuffix("]").partition("[")
    name = spelling.removeprefix("const ").removesuffix(" *").removesuffix(" &").strip()
    if name not in (*SCALAR_SIZES, *api.enums, *api.structs, "void"):
        raise DialectError(f"no binding can say: {type_of(node)} {node['name']}")
    slot = Slot(node["name"], name, comment_of(node), length=int(length or 0), is_const=spelling.startswith("const "))
    slot.is_pointer, slot.is_reference = spelling.endswith("*"), spelling.endswith("&")
    if initialisers := children(node):
        slot.is_optional, slot.default = True, default_in(api, slot, initialisers[0])
    return slot


def read_slots(api: Api, declaration: Node) -> list[Slot]:
    """A struct's fields or a function's parameters, with each pointer tied to its count."""
    # A bit-field with no name is padding, by which a struct in an array has its ROOMY_SIZES in C++ too.
    slots = [read_slot(api, node) for node in children(declaration) if "name" in node or "isBitfield" not in node]
    for slot, after in zip(slots, [*slots[1:], None], strict=False):
        if slot.is_pointer and slot.type != "void":
            if not after or after.type != "int32_t" or not after.name.endswith("count"):
                raise DialectError(f"the pointer {slot.name} is not followed by its count")
            slot.count, after.is_count = after.name, True
    return slots


def read_enum(node: Node) -> Enum:
    if "scopedEnumTag" not in node or node["fixedUnderlyingType"]["qualType"] != "int32_t":
        raise DialectError(f"{node['name']} must be an enum class of int32_t")
    if any(children(member) for member in children(node)):
        raise DialectError(f"{node['name']} must count from 0, with no values given")
    return Enum(node["name"], comment_of(node), {member["name"]: comment_of(member) for member in children(node)})


def read_struct(api: Api, node: Node) -> Struct:
    if "bases" in node or not children(node):
        raise DialectError(f"{node['name']} must have fields and no base")
    fields = read_slots(api, node)
    if not all(slot.is_optional for slot in fields):
        raise DialectError(f"a field of {node['name']} has no default")
    # Clang ties a ///< comment to a field only if it starts on the line of the field's name.
    if any(slot.doc for slot in fields) and (bare := [slot.name for slot in fields if not slot.doc]):
        raise DialectError(f"{bare[0]} needs a /// comment above it, or a ///< comment on the line of its name")
    return Struct(node["name"], comment_of(node), fields)


def read_function(api: Api, topic: Topic, node: Node) -> Function:
    name = node["name"]
    if any(other.name == name for other in [*api.functions(), *topic.functions]):
        raise DialectError(f"{name} is overloaded")
    result = type_of(node).partition("(")[0].strip().replace("const char *", "text")
    if result not in (*SCALAR_SIZES, *api.enums, *api.structs, "void", "text"):
        raise DialectError(f"no binding can say: {result} {name}")
    twin = next((other for other in topic.functions if other.name == name.removesuffix("_2d")), None)
    doc = comment_of(node) or (f"In 2D. {twin.doc}".strip() if twin else "")
    return Function(name, name, doc, result, read_slots(api, node))


def declare(api: Api, topic: Topic, node: Node) -> None:
    match node["kind"]:
        case "EnumDecl":
            topic.enums.append(api.enums.setdefault(node["name"], read_enum(node)))
        case "CXXRecordDecl":
            topic.structs.append(api.structs.setdefault(node["name"], read_struct(api, node)))
        case "FunctionDecl":
            topic.functions.append(read_function(api, topic, node))
        case kind:
            raise DialectError(f"no binding can say: {kind} {node.get('name', '')}")


def read_topic(api: Api, header: Path, block: Node) -> Topic:
    # The preprocessor has removed the header's opening comment and its includes from the tree.
    lines = header.read_text(encoding="utf-8").splitlines()
    uses = [Path(line.split('"')[1]).stem for line in lines if line.startswith('#include "skua/')]
    topic = Topic(header.stem, lines[0].removeprefix("// "), uses)
    for declaration in children(block):
        try:
            if not is_cpp_only(declaration):
                declare(api, topic, declaration)
        except DialectError as error:
            raise DialectError(f"{header}: {declaration.get('name', '')}: {error}") from None
    return topic


def read_api(folder: Path) -> Api:
    """The topics come in an order in which each follows those that it uses."""
    api = Api()
    for header, block in namespace_blocks(sorted(folder.glob("*.h"))):
        topic = read_topic(api, header, block)
        if topic.structs or topic.functions:
            api.topics.append(topic)
    return api
