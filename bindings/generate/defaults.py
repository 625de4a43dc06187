"""Works out the default value of a field or a parameter from Clang's syntax tree."""

import math
import operator

from clang_ast import DialectError, Node, children, type_of
from model import Api, Slot, Value

OPERATORS = {"+": operator.add, "-": operator.sub, "*": operator.mul, "/": operator.truediv}
# Nodes that only wrap the expression that was written.
WRAPPERS = ("ImplicitCastExpr", "ParenExpr", "ConstantExpr", "ExprWithCleanups", "MaterializeTemporaryExpr")


def unwrapped(node: Node) -> Node:
    return unwrapped(children(node)[0]) if node["kind"] in WRAPPERS else node


def callee_of(call: Node) -> str:
    return str(unwrapped(children(unwrapped(call))[0])["referencedDecl"]["name"])


def number_in(node: Node) -> float:
    match unwrapped(node):
        case {"kind": "IntegerLiteral", "value": digits}:
            return int(digits)
        case {"kind": "FloatingLiteral", "value": digits}:
            return float(digits)
        case {"kind": "DeclRefExpr", "referencedDecl": {"name": "pi"}}:
            return math.pi
        case {"kind": "UnaryOperator", "opcode": "-", "inner": [operand]}:
            return -number_in(operand)
        case {"kind": "BinaryOperator", "opcode": sign, "inner": [left, right], "type": {"qualType": "double"}}:
            return float(OPERATORS[sign](number_in(left), number_in(right)))
        case {"kind": "CallExpr", "inner": [_, angle]} if callee_of(node) == "degrees":
            return number_in(angle) * (math.pi / 180)
    raise DialectError("cannot work out a default: use numbers, pi, degrees() and arithmetic on doubles")


def written_items(braces: Node) -> list[Node]:
    """The items between a pair of braces. Clang adds a node for each one that was left out."""
    # A partly filled array has its items after the filler for the rest.
    items = braces["array_filler"][1:] if "array_filler" in braces else children(braces)
    return [item for item in items if item["kind"] not in ("CXXDefaultInitExpr", "ImplicitValueInitExpr")]


def value_in(api: Api, node: Node) -> Value:
    match unwrapped(node):
        case {"kind": "CXXBoolLiteralExpr", "value": flag}:
            return bool(flag)
        case {"kind": "CXXNullPtrLiteralExpr"}:
            return None
        case {"kind": "DeclRefExpr", "referencedDecl": {"kind": "EnumConstantDecl", "name": name}}:
            return str(name)
        case {"kind": "InitListExpr"} as braces:
            usual = api.default_of(type_of(unwrapped(node)).removeprefix("const "))
            written = [value_in(api, item) for item in written_items(dict(braces))]
            return written + usual[len(written) :] if isinstance(usual, list) else usual
    return number_in(node)


def default_in(api: Api, slot: Slot, initialiser: Node) -> Value:
    if not slot.length:
        return value_in(api, initialiser)
    written = [value_in(api, item) for item in written_items(unwrapped(initialiser))]
    return written + [api.default_of(slot.type)] * (slot.length - len(written))
