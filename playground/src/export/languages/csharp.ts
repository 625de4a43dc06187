import { isArray, isLibraryType, isList, itemOf, type Type } from "../api";
import {
  braces,
  camel,
  enclosed,
  type Expression,
  indent,
  type Language,
  listed,
  pascal,
  spaced,
} from "./language";

const scalars: Record<Type, string> = { int32_t: "int", uint32_t: "uint", uint64_t: "ulong", text: "string" };

function nameOf(type: Type): string {
  if (isArray(type)) return `${nameOf(itemOf(type))}[]`;
  return isList(type) ? `List<${nameOf(itemOf(type))}>` : (scalars[type] ?? type);
}

const asArray = ({ text, type }: Expression): string => (isList(type) ? `${text}.ToArray()` : text);

export const csharp: Language = {
  ...braces,
  name: "C#",
  fileName: "Flight.cs",
  instructions: "Run it as a console program that refers to the Skua package.",
  builtins: {
    degrees: (angle) => `Guidance.Degrees(${angle})`,
    dot: (a, b) => `Vec3.Dot(${a}, ${b})`,
    length: (v) => `${enclosed(v)}.Length`,
    sqrt: (x) => `Math.Sqrt(${x})`,
    abs: (x) => `Math.Abs(${x})`,
    min: (a, b) => `Math.Min(${a}, ${b})`,
    max: (a, b) => `Math.Max(${a}, ${b})`,
  },

  variable: camel,
  field: pascal,
  function: pascal,

  seed: (value) => `${value}UL`,
  option: (type, member) => `${type}.${pascal(member)}`,
  convert: (text, to) => `(${nameOf(to)})${enclosed(text)}`,
  vector: (type, parts) => `new ${type}(${parts.join(", ")})`,
  record(type, fields) {
    const items = fields.map(
      ({ slot, value }) => `${pascal(slot.name)} = ${isLibraryType(type) ? asArray(value) : value.text}`,
    );
    return items.length > 0 ? listed(`new ${type} { `, items, " }") : `new ${type}()`;
  },
  collection: (type, items) => listed(`new ${nameOf(type)} { `, items, items.length > 0 ? " }" : "}"),
  blankArray: (type, length) => `new ${nameOf(itemOf(type))}[${length}]`,
  size: ({ text, type }) => `${text}.${isList(type) ? "Count" : "Length"}`,
  push: (list, item) => `${list}.Add(${item})`,
  call: (name, _, args) =>
    listed(
      `Guidance.${pascal(name)}(`,
      args.map(({ slot, value }) => (slot.written && !isArray(slot.type) ? "ref " : "") + asArray(value)),
      ")",
    ),
  print(parts) {
    const pieces = parts.map(({ text, type }) =>
      text.startsWith('"') ? text.slice(1, -1) : `{${text}${type === "double" ? ":F3" : ""}}`,
    );
    return `Console.WriteLine($"${pieces.join(" ")}")`;
  },

  declare(name, { text, type }, { global }) {
    if (global) return `static ${nameOf(type)} ${name} = ${text};`;
    return `${text.startsWith("new ") ? "var" : nameOf(type)} ${name} = ${text};`;
  },
  declareClass: (name, fields) =>
    braces.block(
      `class ${name}`,
      fields.map(({ slot, value }) => `public ${nameOf(slot.type)} ${pascal(slot.name)} = ${value.text};`),
    ),
  openFunction: (name, parameters, result) =>
    `static ${nameOf(result)} ${pascal(name)}(${parameters.map((each) => `${nameOf(each.type)} ${camel(each.name)}`).join(", ")})`,
  openEach: (name, { text }) => `foreach (var ${name} in ${text})`,
  program: ({ heading, classes, globals, functions }) =>
    spaced([
      heading,
      ["using System;", "using System.Collections.Generic;", "using Skua;"],
      [
        "static class Flight {",
        ...indent(spaced([...classes, globals, ...functions.map(({ lines }) => lines)])),
        "}",
      ],
    ]),
};
