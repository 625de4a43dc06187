// The scenario's settings as code to paste into a game.
import type { Table, Value } from "../engine";
import { button, element, row } from "./dom";

/** One of the library's structs, with values from a scenario's table. */
export interface Settings {
  type: string;
  name: string;
  from: Table;
  /** Fields that have the same name as their key. Those that the table lacks are left at their defaults. */
  fields: string[];
  flat?: boolean;
}

const angles = new Set("turn_rate softness cone weave turn_acceleration gimbal fan snake_angle".split(" "));
const enums: Record<string, string> = { law: "HomingLaw", choice: "SeekerChoice", search: "SearchPattern" };
const pascal = (name: string): string =>
  name.replace(/(?:^|_)(\w)/g, (_, letter: string) => letter.toUpperCase());
const camel = (name: string): string => name[0] + pascal(name).slice(1);

interface Language {
  field(name: string, value: string): string;
  angle(degrees: number): string;
  vector(parts: number[]): string;
  option(type: string, word: string): string;
  declare(settings: Settings, fields: string): string;
}

const languages: Record<string, Language> = {
  "C++": {
    field: (name, value) => `.${name} = ${value}`,
    angle: (degrees) => `skua::degrees(${degrees})`,
    vector: (parts) => `{${parts.join(", ")}}`,
    option: (type, word) => `skua::${type}::${word}`,
    declare: ({ type, name }, fields) => `skua::${type} ${name}{${fields}};`,
  },
  "C#": {
    field: (name, value) => `${pascal(name)} = ${value}`,
    angle: (degrees) => `${degrees} * Math.PI / 180`,
    vector: (parts) => `new Vec${parts.length}(${parts.join(", ")})`,
    option: (type, word) => `${type}.${pascal(word)}`,
    declare: ({ type, name }, fields) => `var ${camel(name)} = new ${type} {${fields}};`,
  },
  JavaScript: {
    field: (name, value) => `${camel(name)}: ${value}`,
    angle: (degrees) => `${degrees} * Math.PI / 180`,
    vector: (parts) => `{ ${parts.map((part, i) => `${"xyz"[i]}: ${part}`).join(", ")} }`,
    option: (_, word) => JSON.stringify(camel(word)),
    declare: ({ name }, fields) => `const ${camel(name)} = {${fields}};`,
  },
};

function literal(language: Language, key: string, value: Value, flat: boolean): string {
  if (Array.isArray(value)) return language.vector([...(value as number[]), 0].slice(0, flat ? 2 : 3));
  if (typeof value === "string") return language.option(enums[key], value === "auto" ? "automatic" : value);
  return angles.has(key) ? language.angle(Number(value)) : String(value);
}

export function codeFor(languageName: string, all: Settings[]): string {
  const language = languages[languageName];
  const declarations = all.map((settings) => {
    const lines = settings.fields.flatMap((key) => {
      const value = settings.from[key];
      return value === undefined
        ? []
        : [`\n  ${language.field(key, literal(language, key, value, settings.flat ?? false))},`];
    });
    return language.declare(settings, lines.length > 0 ? `${lines.join("")}\n` : "");
  });
  return declarations.join("\n");
}

export class CodePane {
  private language = "C++";
  private settings: Settings[] = [];
  private readonly code = element("pre", { tabIndex: 0, ariaLabel: "Code" });
  private readonly tabs = Object.keys(languages).map((name) =>
    button(name, () => {
      this.language = name;
      this.show(this.settings);
    }),
  );

  constructor(parent: HTMLElement, copy: (text: string) => void) {
    parent.append(
      row(
        ...this.tabs,
        button("Copy", () => copy(this.code.textContent ?? ""), "primary"),
      ),
      this.code,
    );
  }

  show(settings: Settings[]): void {
    this.settings = settings;
    this.code.textContent = codeFor(this.language, settings);
    for (const tab of this.tabs) tab.ariaPressed = String(tab.textContent === this.language);
  }
}
