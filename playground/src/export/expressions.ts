// Translates the expressions of a script (see translate.ts), working out the type of each.
import type * as syntax from "acorn";
import { api, isArray, isList, isVector, itemOf, type Slot, type Type } from "./api";
import { type Expression, type Given, type Language, listed, type Preamble } from "./languages/language";

/** What the expressions need to know of the script round them. */
export interface Scope extends Preamble {
  typeOfVariable(name: string): Type;
  /** Of a struct or a class. */
  fieldsOf(type: Type): Slot[] | undefined;
  /** Whether any code reads or sets a class's field. The others are left out. */
  keeps(type: Type, field: string): boolean;
  /** Notes that one of the script's functions is needed, unless the language has its own. */
  useFunction(name: string): { parameters: Slot[]; result: Type };
  useTopic(topic: string): void;
}

const numberFunctions = ["degrees", "sqrt", "abs", "min", "max"];
const comparisons = ["==", "!=", "<", "<=", ">", ">=", "&&", "||"];
const typeNames: Record<string, Type> = { int: "int32_t" };

export const nameIn = (node: syntax.AnyNode): string => (node as syntax.Identifier).name;

/** The type that a parameter's default names: `double`, `int`, `Craft`, or `[double]` for an array. */
export function typeNamedBy(node: syntax.AnyNode): Type {
  if (node.type === "ArrayExpression") return `${typeNamedBy(node.elements[0] as syntax.Expression)}[]`;
  return typeNames[nameIn(node)] ?? nameIn(node);
}

export class Expressions {
  constructor(
    private readonly language: Language,
    private readonly scope: Scope,
  ) {}

  /** With `wanted`, the result is converted to that type. */
  translate(node: syntax.AnyNode, wanted?: Type): Expression {
    const found = this.unconverted(node, wanted);
    const isNumber = (type?: Type): boolean => ["double", "int32_t", "uint32_t"].includes(type ?? "");
    if (!wanted || wanted === found.type || !isNumber(wanted) || !isNumber(found.type)) return found;
    const isLiteral = /^-?\d+$/.test(found.text);
    if (!isLiteral) return { text: this.language.convert(found.text, wanted), type: wanted };
    return { text: wanted === "double" ? `${found.text}.0` : found.text, type: wanted };
  }

  private unconverted(node: syntax.AnyNode, wanted?: Type): Expression {
    const { language } = this;
    switch (node.type) {
      case "Literal":
        return this.literal(node, wanted);
      case "Identifier":
        return { text: language.variable(node.name), type: this.scope.typeOfVariable(node.name) };
      case "ParenthesizedExpression": {
        const { text, type } = this.translate(node.expression);
        return { text: isVector(type) && language.vectorOperators ? text : `(${text})`, type };
      }
      case "UnaryExpression": {
        const { text, type } = this.translate(node.argument);
        return { text: (language.operators?.[node.operator] ?? node.operator) + text, type };
      }
      case "BinaryExpression":
      case "LogicalExpression":
        return this.operation(node.operator, node.left, node.right);
      case "ConditionalExpression": {
        const yes = this.translate(node.consequent, wanted);
        const no = this.translate(node.alternate, yes.type);
        return { text: language.choose(this.translate(node.test).text, yes.text, no.text), type: yes.type };
      }
      case "AssignmentExpression":
        return this.assignment(node);
      case "MemberExpression":
        return this.member(node);
      case "ArrayExpression":
        return this.array(node, wanted);
      case "CallExpression":
        return this.call(node);
      default:
        throw new Error(`a script cannot have a ${node.type}`);
    }
  }

  private literal({ value, raw = "" }: syntax.Literal, wanted?: Type): Expression {
    if (typeof value === "bigint") return { text: this.language.seed(value), type: "uint64_t" };
    if (typeof value === "number") return { text: raw, type: /[.e]/.test(raw) ? "double" : "int32_t" };
    if (typeof value === "boolean") return { text: raw, type: "bool" };
    if (wanted && wanted in api.enums)
      return { text: this.language.option(wanted, String(value)), type: wanted };
    return { text: raw, type: "text" };
  }

  private operation(operator: string, leftNode: syntax.AnyNode, rightNode: syntax.AnyNode): Expression {
    const { language } = this;
    const left = this.translate(leftNode);
    const right = this.translate(rightNode, left.type in api.enums ? left.type : undefined);
    const standIn = isVector(left.type) ? language.vectorOperators?.[operator] : undefined;
    if (standIn) {
      this.scope.useFunction(standIn);
      return { text: `${standIn}(${left.text}, ${right.text})`, type: left.type };
    }
    const arithmeticType = left.type === "int32_t" ? right.type : left.type;
    return {
      text: `${left.text} ${language.operators?.[operator] ?? operator} ${right.text}`,
      type: comparisons.includes(operator) ? "bool" : arithmeticType,
    };
  }

  private assignment({ operator, left, right }: syntax.AssignmentExpression): Expression {
    const { text, type } = this.translate(left);
    if (operator !== "=" && isVector(type) && this.language.vectorOperators)
      return { text: `${text} = ${this.operation(operator[0], left, right).text}`, type };
    return { text: `${text} ${operator} ${this.translate(right, type).text}`, type };
  }

  private member(node: syntax.MemberExpression): Expression {
    const object = this.translate(node.object);
    if (node.computed)
      return {
        text: `${object.text}[${this.translate(node.property, "int32_t").text}]`,
        type: itemOf(object.type),
      };
    const name = nameIn(node.property);
    if (isArray(object.type) || isList(object.type))
      return { text: this.language.size(object), type: "int32_t" };
    const slot = this.scope.fieldsOf(object.type)?.find((field) => field.name === name);
    if (!slot) throw new Error(`${object.type} has no field ${name}`);
    return { text: `${object.text}.${this.language.field(name)}`, type: slot.type };
  }

  /** An array of arrays of numbers is a table: one array, written with a row to a line. */
  private array(node: syntax.ArrayExpression, wanted?: Type): Expression {
    const elements = node.elements as syntax.Expression[];
    const items = elements.map((element) => {
      if (element.type !== "ArrayExpression") return this.translate(element, wanted && itemOf(wanted));
      const row = (element.elements as syntax.Expression[]).map((cell) => this.translate(cell).text);
      return { text: row.join(", "), type: "double" };
    });
    const type = wanted ?? `${items[0].type}[]`;
    const texts = items.map(({ text }) => text);
    return { text: this.language.collection(type, texts, this.scope), type };
  }

  private call({ callee, arguments: args }: syntax.CallExpression): Expression {
    const { language, scope } = this;
    if (callee.type === "MemberExpression") {
      const list = this.translate(callee.object);
      return {
        text: language.push(list.text, this.translate(args[0], itemOf(list.type)).text),
        type: "void",
      };
    }
    const name = nameIn(callee);
    const texts = (typeAt: (index: number) => Type): string[] =>
      args.map((arg, i) => this.translate(arg, typeAt(i)).text);
    if (name === "print")
      return { text: language.print(args.map((arg) => this.translate(arg))), type: "void" };
    if (name === "List" || name === "Array") {
      const type = typeNamedBy(args[0]) + (name === "List" ? "<>" : "[]");
      const length = args[1] && this.translate(args[1]).text;
      return {
        text: length ? language.blankArray(type, length, scope) : language.collection(type, [], scope),
        type,
      };
    }
    if (isVector(name))
      return { text: language.vector(name, texts(() => "double").map(withoutPoint)), type: name };
    if (scope.fieldsOf(name)) return this.record(name, args[0] as syntax.ObjectExpression | undefined);
    if (name in api.functions) return this.libraryCall(name, args);
    if (numberFunctions.includes(name))
      return { text: language.builtins[name](...texts(() => "double")), type: "double" };
    const { parameters, result } = scope.useFunction(name);
    const given = texts((i) => parameters[i].type);
    return {
      text:
        language.builtins[name]?.(...given) ??
        listed(`${language.function(name)}(`, given, ")", language.indentation),
      type: result,
    };
  }

  private record(type: Type, object?: syntax.ObjectExpression): Expression {
    const properties = (object?.properties ?? []) as syntax.Property[];
    const slots = this.scope.fieldsOf(type) ?? [];
    const unknown = properties.find(({ key }) => !slots.some(({ name }) => name === nameIn(key)));
    if (unknown) throw new Error(`${type} has no field ${nameIn(unknown.key)}`);
    if (type in api.structs) this.scope.useTopic(api.structs[type].topic);
    // In the order of their declaration, as C++ requires.
    const fields = slots.flatMap((slot): Given[] => {
      const given = properties.find(({ key }) => nameIn(key) === slot.name);
      return given && this.scope.keeps(type, slot.name)
        ? [{ slot, value: this.translate(given.value, slot.type) }]
        : [];
    });
    return { text: this.language.record(type, fields, this.scope), type };
  }

  private libraryCall(name: string, args: syntax.AnyNode[]): Expression {
    const called = api.functions[name];
    const slots = called.parameters.filter((slot) => slot.name !== "scratch");
    const given = args.map((arg, i) => ({ slot: slots[i], value: this.translate(arg, slots[i].type) }));
    this.scope.useTopic(called.topic);
    return { text: this.language.call(name, called, given, this.scope), type: called.result };
  }
}

/** Every language takes a whole number as part of a vector. */
const withoutPoint = (number: string): string => number.replace(/^(-?\d{1,9})\.0$/, "$1");
