import { api, isArray, isList, itemOf, type Type } from "../api";
import { enclosed, formatOf, indent, type Language, listed, spaced } from "./language";

const ownTypes: Record<Type, string> = {
  double: "float",
  int32_t: "int",
  uint32_t: "int",
  uint64_t: "int",
  text: "String",
  Vec2: "Vector2",
  Vec3: "Vector3",
  Quat: "Quaternion",
  Curve: "Curve",
  "double[]": "PackedFloat64Array",
  "Vec3[]": "PackedVector3Array",
};

function nameOf(type: Type): string {
  if (type in ownTypes) return ownTypes[type];
  if (isArray(type) || isList(type)) return `Array[${nameOf(itemOf(type))}]`;
  return type in api.structs ? `Skua${type}` : type in api.enums ? "int" : type;
}

const snake = (name: string): string => name.replace(/(?<=.)[A-Z]/g, "_$&").toLowerCase();
const inTabs = (lines: string[]): string[] => indent(lines, "\t");

export const gdscript: Language = {
  name: "GDScript",
  fileName: "flight.gd",
  instructions:
    "Attach it to a Node, in a project that has the Skua add-on. Godot's vectors are single precision, so a long fight may take another course.",
  commentMark: "#",
  terminator: "",
  indentation: "\t",
  builtins: {
    degrees: (angle) => `deg_to_rad(${angle})`,
    dot: (a, b) => `${enclosed(a)}.dot(${b})`,
    cross: (a, b) => `${enclosed(a)}.cross(${b})`,
    length: (v) => `${enclosed(v)}.length()`,
    unit: (v) => `${enclosed(v)}.normalized()`,
    compose: (a, b) => `${a} * ${b}`,
    sqrt: (x) => `sqrt(${x})`,
    abs: (x) => `absf(${x})`,
    min: (a, b) => `minf(${a}, ${b})`,
    max: (a, b) => `maxf(${a}, ${b})`,
  },
  operators: { "&&": "and", "||": "or", "!": "not " },

  variable: (name) => name,
  field: (name) => name,
  function: (name) => name,

  seed: (value) => String(BigInt.asIntN(64, value)),
  option: (type, member) => `Skua.${snake(type)}_${member}`.toUpperCase().replace("SKUA.", "Skua."),
  convert: (text) => text,
  choose: (test, yes, no) => `${yes} if ${test} else ${no}`,
  vector: (type, parts) => `${nameOf(type)}(${parts.join(", ")})`,
  record(type, fields, preamble) {
    const valueOf = (name: string): string =>
      fields.find(({ slot }) => slot.name === name)?.value.text ?? "0.0";
    // Godot's own Curve stands for the library's, and takes its points as these arguments.
    if (type === "CurveKey")
      return `Vector2(${valueOf("at")}, ${valueOf("value")}), ${valueOf("in_slope")}, ${valueOf("out_slope")}`;
    if (type === "Curve") return valueOf("keys");
    if (fields.length === 0) return `${nameOf(type)}.new()`;
    const name = preamble.newName(snake(type));
    preamble.add(
      `var ${name} := ${nameOf(type)}.new()`,
      ...fields.map(({ slot, value }) => `${name}.${slot.name} = ${value.text}`),
    );
    return name;
  },
  collection(type, items, preamble) {
    // The add-on takes three flags as the bits of one number.
    if (type === "bool[]")
      return `0b${items
        .map((flag) => Number(flag === "true"))
        .reverse()
        .join("")}`;
    if (type !== "CurveKey[]") return listed("[", items, "]", "\t");
    const curve = preamble.newName("curve");
    preamble.add(
      `var ${curve} := Curve.new()`,
      `${curve}.min_domain = -1e9`,
      `${curve}.max_domain = 1e9`,
      `${curve}.min_value = -1e9`,
      `${curve}.max_value = 1e9`,
      ...items.map((point) => `${curve}.add_point(${point})`),
    );
    return curve;
  },
  blankArray(type, length, preamble) {
    const name = preamble.newName(`${snake(itemOf(type))}s`);
    preamble.add(`var ${name}: ${nameOf(type)} = []`, `${name}.resize(${length})`);
    return name;
  },
  size: ({ text }) => `${text}.size()`,
  push: (list, item) => `${list}.append(${item})`,
  call: (name, _, args) =>
    listed(
      `Skua.${name}(`,
      args.map(({ value }) => value.text),
      ")",
      "\t",
    ),
  print(parts) {
    const [format, values] = formatOf(parts, (type) => (type === "double" ? "%.3f" : "%s"));
    return `print("${format}"${values.length > 0 ? ` % [${values.map(({ text }) => text).join(", ")}]` : ""})`;
  },

  declare: (name, { text, type }) => `var ${name}: ${nameOf(type)} = ${text}`,
  declareClass: (name, fields) => [
    `class ${name}:`,
    ...inTabs(fields.map(({ slot, value }) => `var ${slot.name}: ${nameOf(slot.type)} = ${value.text}`)),
  ],
  openFunction: (name, parameters, result) =>
    `func ${name === "main" ? "_ready" : name}(${parameters.map((each) => `${each.name}: ${nameOf(each.type)}`).join(", ")}) -> ${nameOf(result)}`,
  openIf: (test) => `if ${test}`,
  openRange: (name, from, to) => `for ${name}: int in range(${from}, ${to})`,
  openEach: (name, { text, type }) => `for ${name}: ${nameOf(itemOf(type))} in ${text}`,
  block: (opening, lines, otherwise) => [
    `${opening}:`,
    ...inTabs(lines.length > 0 ? lines : ["pass"]),
    ...(otherwise ? ["else:", ...inTabs(otherwise)] : []),
  ],
  program: ({ heading, classes, globals, functions }) =>
    spaced([heading, ["extends Node"], ...classes, globals, ...functions.map(({ lines }) => lines)]),
};
