// The library's types and functions, as read from its headers at build time.
import described from "skua-api";

/** A type's C++ name, such as "double" or "Craft". "T[]" is an array, and "T<>" a list that grows. */
export type Type = string;

/** A field or a parameter. */
export interface Slot {
  name: string;
  type: Type;
  /** For an array that C++ takes as a pointer, the name of its count. Empty for one of fixed length. */
  count?: string;
  /** The function changes it. */
  written?: boolean;
  angle?: boolean;
  default?: unknown;
}

export interface LibraryFunction {
  topic: string;
  result: Type;
  parameters: Slot[];
}

interface Api {
  /** A memory has no fields. */
  structs: Record<string, { topic: string; fields: Slot[] }>;
  functions: Record<string, LibraryFunction>;
  enums: Record<string, string[]>;
}

export const api = described as Api;

export const isVector = (type: Type): boolean => ["Vec2", "Vec3", "Quat"].includes(type);
export const isArray = (type: Type): boolean => type.endsWith("[]");
export const isList = (type: Type): boolean => type.endsWith("<>");
export const itemOf = (type: Type): Type => type.slice(0, -2);
export const isLibraryType = (type: Type): boolean => type in api.structs || type in api.enums;
