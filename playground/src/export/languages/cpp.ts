import { api, isArray, isLibraryType, isList, isVector, itemOf, type Type } from "../api";
import { braces, formatOf, indent, type Language, listed, spaced } from "./language";

const scalars: Record<Type, string> = { int32_t: "int", text: "std::string" };
const isCollection = (type: Type): boolean => isArray(type) || isList(type);
/** The program's classes are shared, as in the other languages, so C++ takes them by reference. */
const isClass = (type: Type): boolean => /^[A-Z]\w*$/.test(type) && !isLibraryType(type);

function nameOf(type: Type): string {
  if (isCollection(type)) return `std::vector<${nameOf(itemOf(type))}>`;
  return isLibraryType(type) ? `skua::${type}` : (scalars[type] ?? type);
}

function parameterType(type: Type): string {
  if (isClass(type)) return `${type}&`;
  return isCollection(type) || (type in api.structs && !isVector(type))
    ? `const ${nameOf(type)}&`
    : nameOf(type);
}

const sizeOf = (collection: string): string => `int(${collection}.size())`;
const calling =
  (name: string) =>
  (...args: string[]): string =>
    `${name}(${args.join(", ")})`;
const fromVectorHeader = "degrees dot cross length unit across rotate rotation inverse turn_between".split(
  " ",
);

export const cpp: Language = {
  ...braces,
  name: "C++",
  fileName: "flight.cpp",
  instructions: "Build it as C++20 with -ffp-contract=off, and link Skua.",
  builtins: {
    ...Object.fromEntries(fromVectorHeader.map((name) => [name, calling(`skua::${name}`)])),
    unit_or: calling("skua::unit"),
    compose: (a, b) => `${a} * ${b}`,
    sqrt: calling("std::sqrt"),
    abs: calling("std::abs"),
    min: calling("std::min"),
    max: calling("std::max"),
  },

  variable: (name) => name,
  field: (name) => name,
  function: (name) => name,

  seed: (value) => `${value}U`,
  option: (type, member) => `skua::${type}::${member}`,
  convert: (text, to) => `${nameOf(to)}(${text})`,
  vector: (type, parts) => `skua::${type}{${parts.join(", ")}}`,
  record(type, fields, preamble) {
    const items = fields.flatMap(({ slot, value }) => {
      const isLiteral = value.text.startsWith("std::vector");
      if (!isArray(slot.type) || isClass(type)) return `.${slot.name} = ${value.text}`;
      if (!slot.count) return `.${slot.name} = ${value.text.slice(value.text.indexOf("{"))}`;
      // The struct only points at the items, so they must outlive it.
      const items = isLiteral ? preamble.newName(slot.name) : value.text;
      if (isLiteral) preamble.add(`static const auto ${items} = ${value.text};`);
      return [`.${slot.name} = ${items}.data()`, `.${slot.count} = ${sizeOf(items)}`];
    });
    return listed(`${nameOf(type)}{`, items, "}");
  },
  collection: (type, items) => listed(`${nameOf(type)}{`, items, "}"),
  blankArray: (type, length) => `${nameOf(type)}(${length})`,
  size: ({ text }) => sizeOf(text),
  push: (list, item) => `${list}.push_back(${item})`,
  call(name, called, args, preamble) {
    const texts = called.parameters.map((parameter) => {
      if (parameter.name !== "scratch") {
        const given = args.find(({ slot }) => slot === parameter)?.value.text;
        return given && isArray(parameter.type) ? `${given}.data(), ${sizeOf(given)}` : given;
      }
      const counter = `${called.topic}_scratch_count`;
      const sizes = api.functions[counter].parameters.map(
        (size) => args.find(({ slot }) => slot.name === size.name)?.value.text,
      );
      const scratch = preamble.newName("scratch");
      preamble.add(`std::vector<double> ${scratch}(skua::${counter}(${sizes.join(", ")}));`);
      return `${scratch}.data(), ${sizeOf(scratch)}`;
    });
    return listed(
      `skua::${name}(`,
      texts.filter((text) => text !== undefined),
      ")",
    );
  },
  print(parts) {
    const [format, values] = formatOf(parts, (type) => ({ text: "%s", double: "%.3f" })[type] ?? "%d");
    const args = values.map(({ text, type }) => (type === "text" ? `${text}.c_str()` : text));
    return `std::printf(${[`"${format}\\n"`, ...args].join(", ")})`;
  },

  declare(name, { text, type }, { constant, alias }) {
    if (alias && isClass(type)) return `${type}& ${name} = ${text};`;
    const isLiteral = /^[{(]/.test(text.slice(nameOf(type).length)) && text.startsWith(nameOf(type));
    const isChanged = isCollection(type) || isClass(type);
    return `${constant && !isChanged ? "const " : ""}${isLiteral ? "auto" : nameOf(type)} ${name} = ${text};`;
  },
  declareClass: (name, fields) => [
    `struct ${name} {`,
    ...indent(
      fields.map(
        ({ slot, value }) =>
          `${nameOf(slot.type)} ${slot.name} = ${value.text.replace(nameOf(slot.type), "")};`,
      ),
    ),
    "};",
  ],
  openFunction: (name, parameters, result) =>
    `${name === "main" ? "int" : nameOf(result)} ${name}(${parameters.map((each) => `${parameterType(each.type)} ${each.name}`).join(", ")})`,
  openEach: (name, { text, type }) => `for (${parameterType(itemOf(type))} ${name} : ${text})`,
  program: ({ heading, topics, classes, globals, functions }) =>
    spaced([
      heading,
      [...new Set([...topics, "vector"])].sort().map((topic) => `#include <skua/${topic}.h>`),
      ["algorithm", "cstdio", "string", "vector"].map((header) => `#include <${header}>`),
      ...classes,
      globals,
      functions.slice(1).map(({ opening }) => `${opening};`),
      ...functions.map(({ lines }) =>
        lines.map((line) => (lines === functions[0].lines ? line.replace("return;", "return 0;") : line)),
      ),
    ]),
};
