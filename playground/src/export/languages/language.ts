// What the translator needs to know of a language, and what the four of them share.
import type { LibraryFunction, Slot, Type } from "../api";

export interface Expression {
  text: string;
  type: Type;
}

/** A field or a parameter with its value. */
export interface Given {
  slot: Slot;
  value: Expression;
}

/** For a language that needs statements to make a value. They go ahead of the statement that uses it. */
export interface Preamble {
  newName(hint: string): string;
  add(...lines: string[]): void;
}

export interface Outline {
  heading: string[];
  /** The library's headers that the program uses. */
  topics: string[];
  classes: string[][];
  globals: string[];
  functions: { opening: string; lines: string[] }[];
}

export interface Language {
  readonly name: string;
  readonly fileName: string;
  /** How to run the program. */
  readonly instructions: string;
  readonly commentMark: string;
  readonly terminator: string;
  readonly indentation: string;
  /** Functions that it has of its own. They take the place of any in the program with the same name. */
  readonly builtins: Record<string, (...args: string[]) => string>;
  /** Functions to call in place of the operators on vectors, if it has none. */
  readonly vectorOperators?: Record<string, string>;
  readonly operators?: Record<string, string>;

  variable(name: string): string;
  field(name: string): string;
  function(name: string): string;

  seed(value: bigint): string;
  option(type: Type, member: string): string;
  convert(text: string, to: Type): string;
  choose(test: string, yes: string, no: string): string;
  vector(type: Type, parts: string[]): string;
  /** One of the library's structs or the program's classes. */
  record(type: Type, fields: Given[], preamble: Preamble): string;
  /** An array or a list with these items. */
  collection(type: Type, items: string[], preamble: Preamble): string;
  blankArray(type: Type, length: string, preamble: Preamble): string;
  size(collection: Expression): string;
  push(list: string, item: string): string;
  call(name: string, called: LibraryFunction, args: Given[], preamble: Preamble): string;
  print(parts: Expression[]): string;

  declare(
    name: string,
    value: Expression,
    how: { constant: boolean; global: boolean; alias: boolean },
  ): string;
  declareClass(name: string, fields: Given[]): string[];
  openFunction(name: string, parameters: Slot[], result: Type): string;
  openIf(test: string): string;
  openRange(name: string, from: string, to: string): string;
  openEach(name: string, collection: Expression): string;
  block(opening: string, lines: string[], otherwise?: string[]): string[];
  program(outline: Outline): string[];
}

export const pascal = (name: string): string =>
  name.replace(/(?:^|_)(\w)/g, (_, letter: string) => letter.toUpperCase());
export const camel = (name: string): string => name[0] + pascal(name).slice(1);

export const indent = (lines: string[], by = "  "): string[] =>
  lines.flatMap((line) => line.split("\n")).map((line) => line && by + line);

/** For putting a method after an expression. */
export const enclosed = (text: string): string => (/^[\w.[\]]+$/.test(text) ? text : `(${text})`);

/** Items between brackets: on one line if they are short, and otherwise one to a line. */
export function listed(open: string, items: string[], close: string, by = "  "): string {
  const longestLine = 72;
  const line = open + items.join(", ") + close;
  if (line.length <= longestLine && !line.includes("\n")) return line;
  return [open.trimEnd(), ...indent([items.join(",\n")], by), close.trimStart()].join("\n");
}

/** Blocks with a blank line between each and the next. */
export const spaced = (blocks: string[][]): string[] =>
  blocks.filter((lines) => lines.length > 0).flatMap((lines, i) => (i > 0 ? ["", ...lines] : lines));

/** A format string with a placeholder for each part that is not a quoted text, and those parts. */
export function formatOf(parts: Expression[], placeholder: (type: Type) => string): [string, Expression[]] {
  const isQuoted = ({ text }: Expression): boolean => text.startsWith('"');
  const pieces = parts.map((part) => (isQuoted(part) ? part.text.slice(1, -1) : placeholder(part.type)));
  return [pieces.join(" "), parts.filter((part) => !isQuoted(part))];
}

/** The statements of the languages that descend from C. */
export const braces = {
  commentMark: "//",
  terminator: ";",
  indentation: "  ",
  choose: (test: string, yes: string, no: string): string => `${test} ? ${yes} : ${no}`,
  openIf: (test: string): string => `if (${test})`,
  openRange: (name: string, from: string, to: string): string =>
    `for (int ${name} = ${from}; ${name} < ${to}; ++${name})`,
  block(opening: string, lines: string[], otherwise?: string[]): string[] {
    const isShort = lines.length === 1 && !otherwise && opening.length + lines[0].length < 80;
    if (isShort && /^(if|for|while) /.test(opening) && !/\n|^(if|for) /.test(lines[0]))
      return [`${opening} ${lines[0]}`];
    return [`${opening} {`, ...indent(lines), ...(otherwise ? ["} else {", ...indent(otherwise)] : []), "}"];
  },
};
