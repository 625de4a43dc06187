import { api, isLibraryType } from "../api";
import { braces, camel, indent, type Language, listed, spaced } from "./language";

export const javascript: Language = {
  ...braces,
  name: "JavaScript",
  fileName: "flight.js",
  instructions: "Run it as a module, beside the npm package skua.",
  builtins: {
    degrees: (angle) => `skua.degrees(${angle})`,
    sqrt: (x) => `Math.sqrt(${x})`,
    abs: (x) => `Math.abs(${x})`,
    min: (a, b) => `Math.min(${a}, ${b})`,
    max: (a, b) => `Math.max(${a}, ${b})`,
  },
  vectorOperators: { "+": "add", "-": "subtract", "*": "scale", "/": "divide" },
  operators: { "==": "===", "!=": "!==" },

  variable: camel,
  field: camel,
  function: camel,

  seed: (value) => `${value}n`,
  option: (_, member) => JSON.stringify(camel(member)),
  convert: (text) => text,
  vector: (_, parts) => `{ ${parts.map((part, i) => `${"xyzw"[i]}: ${part}`).join(", ")} }`,
  record(type, fields) {
    if (api.structs[type]?.fields.length === 0) return `new skua.${type}()`;
    const items = fields.map(({ slot, value }) =>
      camel(slot.name) === value.text ? value.text : `${camel(slot.name)}: ${value.text}`,
    );
    const object = items.length > 0 ? listed("{ ", items, " }") : "{}";
    return isLibraryType(type) ? object : `Object.assign(new ${type}(), ${object})`;
  },
  collection: (_, items) => listed("[", items, "]"),
  blankArray: (_, length) => `new Array(${length})`,
  size: ({ text }) => `${text}.length`,
  push: (list, item) => `${list}.push(${item})`,
  call: (name, _, args) =>
    listed(
      `skua.${camel(name)}(`,
      args.map(({ value }) => value.text),
      ")",
    ),
  print: (parts) =>
    `console.log(${parts.map(({ text, type }) => (type === "double" ? `(${text}).toFixed(3)` : text)).join(", ")})`,

  declare: (name, { text }, { constant }) => `${constant ? "const" : "let"} ${name} = ${text};`,
  declareClass: (name, fields) => [
    `class ${name} {`,
    ...indent(fields.map(({ slot, value }) => `${camel(slot.name)} = ${value.text};`)),
    "}",
  ],
  openFunction: (name, parameters) =>
    `function ${camel(name)}(${parameters.map((each) => camel(each.name)).join(", ")})`,
  openRange: (name, from, to) => `for (let ${name} = ${from}; ${name} < ${to}; ++${name})`,
  openEach: (name, { text }) => `for (const ${name} of ${text})`,
  program: ({ heading, classes, globals, functions }) =>
    spaced([
      heading,
      ['import * as skua from "skua";'],
      ...classes,
      globals,
      ...functions.map(({ lines }) => lines),
      ["main();"],
    ]),
};
