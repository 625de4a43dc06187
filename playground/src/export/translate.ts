// Each exported program is written once, as a script, and translated into every language.
//
// A script is a small, typed subset of JavaScript, with the library's C++ names:
//
//   class Body { radius = 0.0; }            fields only; an instance is shared, not copied
//   const dt = 0.02;                        1 is an integer and 1.0 is not; 1n is a seed
//   function f(body = Body, t = double) {}  a parameter's default names its type
//   Craft({ heading: Vec3(1, 0, 0) })       a struct or a class; a string stands for an enum's member
//   [a, b], Array(Firing, 4), List(Goal)    arrays, and a list that has push()
//   home(chaser, target, memory, dt)        a call of the library, without counts or scratch
//
// Vectors take + - * and /. The statements are if, while, for-of, a counting for, return and continue. Only the
// functions that main() reaches, and the fields and globals that they use, are written out.
import type * as syntax from "acorn";
import { parse } from "acorn";
import { api, itemOf, type Slot, type Type } from "./api";
import { Expressions, nameIn, type Scope, typeNamedBy } from "./expressions";
import type { Given, Language } from "./languages/language";

interface Translated {
  parameters: Slot[];
  result: Type;
  opening: string;
  lines: string[];
}

/** The state of the function that is being translated. */
interface Frame {
  variables: Map<string, Type>;
  names: Set<string>;
  preamble: string[];
  result: Type;
}

const newFrame = (names: Iterable<string> = []): Frame => ({
  variables: new Map(),
  names: new Set(names),
  preamble: [],
  result: "void",
});

class Translator implements Scope {
  private readonly expressions: Expressions;
  private readonly declarations = new Map<string, syntax.AnyNode>();
  /** The comment above each line, by that line's number. */
  private readonly comments = new Map<number, string[]>();
  private readonly functions = new Map<string, Translated>();
  private readonly globals = new Map<string, { type: Type; lines: string[] }>();
  private readonly classes = new Map<string, Given[]>();
  private readonly topics = new Set<string>();
  /** The text of the functions that main() can reach. */
  private reachable = "";
  private frame = newFrame();

  constructor(
    private readonly script: string,
    private readonly language: Language,
  ) {
    this.expressions = new Expressions(language, this);
    const comments: syntax.Comment[] = [];
    const options = {
      ecmaVersion: 2022,
      locations: true,
      preserveParens: true,
      onComment: comments,
    } as const;
    for (const node of parse(script, options).body) {
      const named =
        node.type === "VariableDeclaration" ? node.declarations[0] : (node as syntax.FunctionDeclaration);
      this.declarations.set(nameIn(named.id), node);
    }
    for (const { loc, value } of comments) {
      const line = loc?.start.line ?? 0;
      this.comments.set(line + 1, [...(this.comments.get(line) ?? []), language.commentMark + value]);
    }
    this.findReachable("main", new Set());
  }

  program(heading: string[]): string {
    this.useFunction("main");
    const inOrder = <Item>(found: Map<string, Item>): [string, Item][] =>
      [...this.declarations.keys()].flatMap((name) =>
        found.has(name) ? [[name, found.get(name) as Item]] : [],
      );
    const lines = this.language.program({
      heading: heading.map((line) => `${this.language.commentMark} ${line}`.trim()),
      topics: [...this.topics],
      classes: inOrder(this.classes).map(([name, fields]) => [
        ...this.commentAbove(this.declaration(name)),
        ...this.language.declareClass(
          name,
          fields.filter(({ slot }) => this.keeps(name, slot.name)),
        ),
      ]),
      globals: inOrder(this.globals).flatMap(([, global]) => global.lines),
      functions: inOrder(this.functions).map(([, translated]) => translated),
    });
    return `${lines.join("\n")}\n`;
  }

  newName(hint: string): string {
    let name = hint;
    for (let serial = 2; this.frame.names.has(name) || this.declarations.has(name); serial++)
      name = `${hint}_${serial}`;
    this.frame.names.add(name);
    return name;
  }

  add(...lines: string[]): void {
    this.frame.preamble.push(...lines);
  }

  useTopic(topic: string): void {
    this.topics.add(topic);
  }

  keeps(type: Type, field: string): boolean {
    return type in api.structs || new RegExp(`\\.${field}\\b`).test(this.reachable);
  }

  typeOfVariable(name: string): Type {
    const known = this.frame.variables.get(name) ?? this.globals.get(name)?.type;
    if (known) return known;
    const node = this.declaration(name) as syntax.VariableDeclaration;
    return this.inFrame(newFrame(), () => {
      const lines = [...this.commentAbove(node), this.declare(node, true)];
      const type = this.typeOfVariable(name);
      this.globals.set(name, { type, lines });
      return type;
    });
  }

  fieldsOf(type: Type): Slot[] | undefined {
    if (type in api.structs) return api.structs[type].fields;
    const node = this.declarations.get(type);
    if (node?.type !== "ClassDeclaration") return undefined;
    if (!this.classes.has(type)) {
      const fields = (node.body.body as syntax.PropertyDefinition[]).map(({ key, value }) => {
        // A field that is left out must not bring in its header.
        if (!this.keeps(type, nameIn(key)))
          return { slot: { name: nameIn(key), type: "" }, value: { text: "", type: "" } };
        const initial = this.expressions.translate(value as syntax.Expression);
        return { slot: { name: nameIn(key), type: initial.type }, value: initial };
      });
      this.classes.set(type, fields);
    }
    return this.classes.get(type)?.map(({ slot }) => slot);
  }

  useFunction(name: string): Translated {
    const known = this.functions.get(name);
    if (known) return known;
    if (!(name in this.language.builtins)) {
      const translated = this.translateFunction(name);
      this.functions.set(name, translated);
      return translated;
    }
    // Only its types are wanted, so what it calls is not kept.
    const before = new Set(this.functions.keys());
    const translated = this.translateFunction(name);
    for (const other of this.functions.keys()) if (!before.has(other)) this.functions.delete(other);
    return translated;
  }

  private declaration(name: string): syntax.AnyNode {
    const node = this.declarations.get(name);
    if (!node) throw new Error(`the script does not declare ${name}`);
    return node;
  }

  private textOf(node: syntax.AnyNode): string {
    return this.script.slice(node.start, node.end);
  }

  private findReachable(name: string, seen: Set<string>): void {
    const node = this.declarations.get(name);
    if (seen.has(name) || node?.type !== "FunctionDeclaration") return;
    seen.add(name);
    this.reachable += this.textOf(node);
    for (const [called] of this.textOf(node).matchAll(/\w+(?=\()/g)) this.findReachable(called, seen);
  }

  private commentAbove(node: syntax.AnyNode): string[] {
    return this.comments.get(node.loc?.start.line ?? 0) ?? [];
  }

  private inFrame<Result>(frame: Frame, work: () => Result): Result {
    const outer = this.frame;
    this.frame = frame;
    const result = work();
    this.frame = outer;
    return result;
  }

  private translateFunction(name: string): Translated {
    const node = this.declaration(name) as syntax.FunctionDeclaration;
    const parameters = (node.params as syntax.AssignmentPattern[]).map(({ left, right }) => ({
      name: nameIn(left),
      type: typeNamedBy(right),
    }));
    const locals = [...this.textOf(node).matchAll(/(?:const|let) (\w+)/g)].map(([, local]) => local);
    return this.inFrame(newFrame([...locals, ...parameters.map((slot) => slot.name)]), () => {
      for (const slot of parameters) this.frame.variables.set(slot.name, slot.type);
      const body = this.statements(node.body);
      const { result } = this.frame;
      const opening = this.language.openFunction(name, parameters, result);
      return {
        parameters,
        result,
        opening,
        lines: [...this.commentAbove(node), ...this.language.block(opening, body)],
      };
    });
  }

  private statements(block: syntax.Statement): string[] {
    if (block.type !== "BlockStatement") return this.withPreamble(block);
    return block.body.flatMap((node, i) => {
      const comment = this.commentAbove(node);
      const gap =
        (node.loc?.start.line ?? 0) - comment.length - (block.body[i - 1]?.loc?.end.line ?? Infinity);
      return [...(gap > 1 ? [""] : []), ...comment, ...this.withPreamble(node)];
    });
  }

  private withPreamble(node: syntax.Statement): string[] {
    const outer = this.frame.preamble;
    this.frame.preamble = [];
    const own = this.statement(node);
    const lines = [...this.frame.preamble, ...own];
    this.frame.preamble = outer;
    return lines;
  }

  private statement(node: syntax.Statement): string[] {
    const { language, expressions, frame } = this;
    const textOf = (expression: syntax.AnyNode): string => expressions.translate(expression).text;
    switch (node.type) {
      case "VariableDeclaration":
        return [this.declare(node, false)].filter(Boolean);
      case "ExpressionStatement":
        return [textOf(node.expression) + language.terminator];
      case "ContinueStatement":
        return [`continue${language.terminator}`];
      case "ReturnStatement": {
        const value = node.argument && expressions.translate(node.argument);
        frame.result = value?.type ?? "void";
        return [`return${value ? ` ${value.text}` : ""}${language.terminator}`];
      }
      case "IfStatement":
        return language.block(
          language.openIf(textOf(node.test)),
          this.statements(node.consequent),
          node.alternate ? this.statements(node.alternate) : undefined,
        );
      case "WhileStatement":
        return language.block(
          language.openIf(textOf(node.test)).replace("if", "while"),
          this.statements(node.body),
        );
      case "ForStatement": {
        const { id, init } = (node.init as syntax.VariableDeclaration).declarations[0];
        const limit = (node.test as syntax.BinaryExpression).right;
        frame.variables.set(nameIn(id), "int32_t");
        const opening = language.openRange(textOf(id), textOf(init as syntax.Expression), textOf(limit));
        return language.block(opening, this.statements(node.body));
      }
      case "ForOfStatement": {
        const { id } = (node.left as syntax.VariableDeclaration).declarations[0];
        const collection = expressions.translate(node.right);
        frame.variables.set(nameIn(id), itemOf(collection.type));
        return language.block(language.openEach(textOf(id), collection), this.statements(node.body));
      }
      default:
        throw new Error(`a script cannot have a ${node.type}`);
    }
  }

  /** Empty if the preamble has made the variable already. */
  private declare(
    { kind, declarations: [{ id, init }] }: syntax.VariableDeclaration,
    global: boolean,
  ): string {
    const { language, frame } = this;
    const name = language.variable(nameIn(id));
    const value = this.expressions.translate(init as syntax.Expression);
    frame.variables.set(nameIn(id), value.type);
    if (init?.type === "CallExpression" && frame.preamble.length > 0 && frame.names.has(value.text)) {
      frame.preamble = frame.preamble.map((line) =>
        line.replace(new RegExp(`^(var )?${value.text}\\b`), `$1${name}`),
      );
      return "";
    }
    return language.declare(name, value, {
      constant: kind === "const",
      global,
      alias: init?.type === "MemberExpression",
    });
  }
}

/** `heading` is the lines of the comment that the program opens with. */
export function translate(script: string, heading: string[], language: Language): string {
  return new Translator(script, language).program(heading);
}
