/** What a cart defines by name. A parameter that takes such a name says so, for completion and diagnostics. */
export type NameKind =
  | "sprite"
  | "animation"
  | "slice"
  | "font"
  | "tileset"
  | "map"
  | "surface"
  | "schema"
  | "control"
  | "mission"
  | "goal"
  | "phase"
  | "task"
  | "listener"
  | "sfx"
  | "music"
  | "instrument"
  | "pattern"
  | "tunable"
  | "bot"
  | "search"
  | "scenario";

export type ParamType =
  | "any"
  | "number"
  | "integer"
  | "string"
  | "symbol"
  | "list"
  /** A symbol or a string. */
  | "name"
  | "list or name"
  | "function"
  /** `x y`, or one vec. */
  | "point"
  | "vec"
  | "number or vec"
  | "vector"
  | "matrix"
  | "blob"
  | "hash table"
  | "tween"
  | "world"
  | "body"
  | "timer";

export interface ParamSignature {
  /** For a point, both names: `x y`. */
  readonly name: string;
  /** All that matters of its value is whether it is nil. */
  readonly isFlag?: boolean;
  readonly type: ParamType;
  readonly optional?: boolean;
  /** Takes nil as well as its type. */
  readonly nil?: boolean;
  /** Takes all the remaining arguments. */
  readonly rest?: boolean;
  /** The argument is the name of one of the cart's definitions. */
  readonly names?: NameKind;
  /** The argument is one of these symbols. */
  readonly choices?: readonly string[];
}

/** Definitions that several examples share. The reference shows them once. */
export interface Fixture {
  readonly name: string;
  readonly code: string;
}

export interface Example {
  readonly given?: Fixture;
  readonly code: string;
  /** What `repr` gives for the last expression. Without it, the example only has to run. */
  readonly gives?: string;
  /** It draws, though its own verb does not. The reference has a picture of each example that draws. */
  readonly picture?: boolean;
}

/** An example with the definitions that it needs. */
export function wholeCodeOf({ given, code }: Example): string {
  return given ? `${given.code}\n${code}` : code;
}

/** How a built-in, a verb or a form is declared. Checks, completion, hover and the reference are made from it. */
export interface Signature {
  readonly name: string;
  /** A form does not evaluate its arguments as a function does. */
  readonly kind: "function" | "form" | "constant";
  /** Its heading in the reference. */
  readonly group: string;
  readonly params: readonly ParamSignature[];
  /** Name and value pairs that may follow the parameters. */
  readonly options?: readonly ParamSignature[];
  readonly doc: string;
  readonly example: Example;
}
