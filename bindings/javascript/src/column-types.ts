// The types of a batch's columns.

export type Numbers = Float32Array | Float64Array;

/** A column within an array that holds other things too. All is counted in numbers, not bytes. */
export interface Strided {
  data: Numbers;
  /** Of the first object's number, or its x. Default: 0. */
  offset?: number;
  /** From one object to the next. Default: they are adjacent. */
  stride?: number;
  /** 2 for vectors with no z. Default: 3. */
  axes?: 2 | 3;
}

/** A number, or x, y and z, for each object. As an input, one number or vector serves them all. */
export type Column = Numbers | Strided | number | { x: number; y: number; z?: number };

/** Where the generated code sends each column of a batch. */
export interface ColumnSink {
  write(at: number, value: unknown, name: string, isVector: boolean, isNeeded: boolean): void;
}
