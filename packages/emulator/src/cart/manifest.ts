import { MAX_SCALE } from "@amberdeck/runtime/display";
import { didYouMean } from "@amberdeck/runtime/fault";
import { parse, TomlError } from "smol-toml";
import { CartError, type CartFiles, type FilePlace, placeAt, startOf } from "./cart.ts";
import { findPath } from "./folder.ts";
import { MAX_CARTS, MAX_MANIFEST_BYTES, MAX_SOURCES } from "./limits.ts";
import { extensionOf, filesWithin, joinPath, MANIFEST, stemOf } from "./paths.ts";
import { fileText } from "./text.ts";

/** A path as cart.toml has it, and where. */
export interface Reference {
  readonly file: string;
  readonly place: () => FilePlace;
}

export interface SpriteOptions {
  /** The size of one frame of a sheet, which is read row by row. */
  readonly frame?: readonly [width: number, height: number];
  readonly invert?: boolean;
  readonly dither?: boolean;
}

export interface MapOptions {
  /** How many times as large it is drawn. */
  readonly scale?: number;
  /** Its tile objects are drawn with it, but for those that say otherwise in Tiled. */
  readonly drawsObjects?: boolean;
}

export interface Manifest {
  readonly name: string;
  readonly title: string;
  /** Tells this game from others of the same name, wherever it is exported from. */
  readonly id?: string;
  readonly sources: readonly Reference[];
  readonly sprites: ReadonlyMap<string, Reference & SpriteOptions>;
  readonly maps: ReadonlyMap<string, Reference & MapOptions>;
  readonly includes: readonly Reference[];
  readonly uses: ReadonlyMap<string, Reference>;
  /** Each saved value that a used cart keeps now, with that cart's name in `uses`. */
  readonly moved: ReadonlyMap<string, { readonly alias: string; readonly place: () => FilePlace }>;
}

const DEFAULT_SOURCE = "src/main.lsp";
export const LONGEST_MANIFEST_NAME = 63;
const SYMBOL = /^[^\s()`,;'"]+$/;

/** A value of the manifest, with the words that lead to it. */
class Entry {
  constructor(
    private readonly file: string,
    private readonly text: string,
    readonly keys: readonly string[],
    readonly value: unknown,
  ) {}

  /** The TOML library keeps no positions, so each key is looked for after the one before, outside comments. */
  get place(): FilePlace {
    const { text } = this;
    let at = 0;
    for (const key of this.keys) {
      const word = key.replace(/[\\^$.*+?()[\]{}|]/g, "\\$&");
      const pattern = new RegExp(`#.*|(?<![\\w-])(${word})(?=["']|[ \\t]*[=.\\]])`, "g");
      pattern.lastIndex = at;
      let found = pattern.exec(text);
      while (found && found[1] === undefined) found = pattern.exec(text);
      at = found?.index ?? at;
    }
    return placeAt(this.file, text, at);
  }

  fail(message: string): never {
    throw new CartError(message, this.place);
  }

  mustBe(expected: string): never {
    return this.fail(`${this.keys.join(".")} must be ${expected}`);
  }

  child(key: string, value: unknown): Entry {
    return new Entry(this.file, this.text, [...this.keys, key], value);
  }

  /** The table's entries. With `known`, any other key is an error. */
  table(known?: readonly string[]): Map<string, Entry> {
    const { value } = this;
    if (typeof value !== "object" || value === null || Array.isArray(value)) this.mustBe("a table");
    const entries = new Map(Object.entries(value).map(([key, inner]) => [key, this.child(key, inner)]));
    for (const [key, entry] of entries) {
      if (!known || known.includes(key)) continue;
      const within = this.keys.length > 0 ? ` in [${this.keys.join(".")}]` : "";
      entry.fail(`unknown key ${key}${within}${didYouMean(key, known) || `; the keys here are ${known.join(", ")}`}`);
    }
    return entries;
  }

  string(): string {
    return typeof this.value === "string" ? this.value : this.mustBe("a string");
  }

  flag(): boolean {
    return typeof this.value === "boolean" ? this.value : this.mustBe("true or false");
  }

  whole(low: number, high: number): number {
    const { value } = this;
    const fits = typeof value === "number" && Number.isInteger(value) && value >= low && value <= high;
    return fits ? value : this.mustBe(`a whole number from ${low} to ${high}`);
  }

  reference(): Reference {
    const file = this.string();
    // In a double-quoted string, the `\t` of `art\tiles.png` is a tab.
    if (/\p{Cc}/u.test(file)) this.fail("this path holds a control character; write / between folders, not \\");
    return { file, place: () => this.place };
  }
}

function hintFor(cause: string, line: string): string {
  if (/[^\S\t ]|\u200b/.test(line)) return "; this line has an invisible character, such as a no-break space";
  if (/[“”‘’]/.test(line)) return '; strings need straight quotes (")';
  return /escape/.test(cause) ? "; in a path, write / between folders" : "";
}

function parseToml(file: string, text: string): unknown {
  try {
    return parse(text);
  } catch (error) {
    if (!(error instanceof TomlError)) throw error;
    const cause = error.message.split("\n")[0].replace("Invalid TOML document: ", "");
    const hint = hintFor(cause, text.split("\n")[error.line - 1] ?? "");
    throw new CartError(`not valid TOML: ${cause}${hint}`, { file, line: error.line, column: error.column });
  }
}

function readName(entry: Entry): string {
  const name = entry.string().normalize("NFC");
  if (name.trim() === "" || name.length > LONGEST_MANIFEST_NAME)
    entry.mustBe(`1 to ${LONGEST_MANIFEST_NAME} characters`);
  return name;
}

function readSources(entry: Entry): Reference[] {
  const { value } = entry;
  if (!Array.isArray(value) || value.length === 0 || value.some((path) => typeof path !== "string")) {
    entry.mustBe(`a list of paths, such as ["${DEFAULT_SOURCE}"]`);
  }
  if (value.length > MAX_SOURCES) entry.fail("a cart may have 1,000 sources, and this lists more");
  return value.map((path) => entry.child(path, path).reference());
}

function readFrame(entry: Entry): [number, number] {
  const { value } = entry;
  if (!Array.isArray(value) || value.length !== 2 || !value.every((side) => Number.isInteger(side) && side > 0)) {
    entry.mustBe("a width and a height in pixels, such as [16, 16]");
  }
  return [value[0], value[1]];
}

function readSprite(entry: Entry): Reference & SpriteOptions {
  if (typeof entry.value !== "object") return entry.reference();
  const keys = entry.table(["file", "frame", "invert", "dither"]);
  const file = keys.get("file") ?? entry.fail(`${entry.keys.join(".")} needs file = "..."`);
  const frame = keys.get("frame");
  return {
    ...file.reference(),
    frame: frame && readFrame(frame),
    invert: keys.get("invert")?.flag(),
    dither: keys.get("dither")?.flag(),
  };
}

function readMap(entry: Entry): Reference & MapOptions {
  if (typeof entry.value !== "object") return entry.reference();
  const keys = entry.table(["file", "scale", "draw-objects"]);
  const file = keys.get("file") ?? entry.fail(`${entry.keys.join(".")} needs file = "..."`);
  return {
    ...file.reference(),
    scale: keys.get("scale")?.whole(1, MAX_SCALE),
    drawsObjects: keys.get("draw-objects")?.flag(),
  };
}

/** A table whose keys are names that Lisp will write as symbols. */
function readNamed<T>(section: Entry | undefined, read: (entry: Entry) => T): Map<string, T> {
  const named = new Map<string, T>();
  for (const [name, entry] of section?.table() ?? []) {
    if (!SYMBOL.test(name) || new TextEncoder().encode(name).length > LONGEST_MANIFEST_NAME) {
      entry.fail(`"${name}" cannot be written as a symbol, so Lisp could not name it; use letters, digits and -`);
    }
    named.set(name, read(entry));
  }
  return named;
}

function readIncludes(entry: Entry): Reference[] {
  const { value } = entry;
  if (!Array.isArray(value) || value.some((path) => typeof path !== "string")) {
    entry.mustBe('a list of carts, such as ["../common"]');
  }
  if (value.length > MAX_CARTS) entry.fail(`a cart may include ${MAX_CARTS} carts, and this lists more`);
  return value.map((path) => entry.child(path, path).reference());
}

function readUses(section: Entry | undefined): Map<string, Reference> {
  const uses = readNamed(section, (entry) => {
    if (entry.keys[1].includes("/")) entry.fail("a used cart's name cannot hold /, which comes before its surfaces");
    return entry.reference();
  });
  if (uses.size > MAX_CARTS) section?.fail(`a cart may use ${MAX_CARTS} carts, and this lists more`);
  return uses;
}

function readMoved(section: Entry | undefined): Manifest["moved"] {
  const entries = [...(section?.table() ?? [])];
  return new Map(entries.map(([key, entry]) => [key, { alias: entry.string(), place: () => entry.place }]));
}

/** Reads the bytes of a cart.toml, without looking at the files that it names. */
export function readManifest(bytes: Uint8Array, file = MANIFEST): Manifest {
  if (bytes.length > MAX_MANIFEST_BYTES) throw new CartError("cart.toml may be 1 MB, and this is larger", file);
  const text = fileText(file, bytes);
  const root = new Entry(file, text, [], parseToml(file, text));
  const sections = root.table(["cart", "sprites", "maps", "uses", "moved"]);
  const cart = sections.get("cart") ?? root.fail('there is no [cart] section; it needs at least name = "..."');
  const keys = cart.table(["name", "title", "id", "sources", "includes"]);
  const name = readName(keys.get("name") ?? cart.fail('[cart] needs name = "..."'));
  const sources = keys.get("sources");
  const includes = keys.get("includes");
  return {
    name,
    title: keys.get("title")?.string().normalize("NFC") ?? name,
    id: keys.get("id")?.string(),
    sources: sources ? readSources(sources) : [{ file: DEFAULT_SOURCE, place: () => cart.place }],
    sprites: readNamed(sections.get("sprites"), readSprite),
    maps: readNamed(sections.get("maps"), readMap),
    includes: includes ? readIncludes(includes) : [],
    uses: readUses(sections.get("uses")),
    moved: readMoved(sections.get("moved")),
  };
}

/** What the cart.toml in `root` says, or what it would say for a cart that is one `.lsp` file. */
export function manifestOf(files: CartFiles, root = ""): Manifest {
  const wanted = joinPath(root, MANIFEST);
  const path = findPath(files, wanted) ?? wanted;
  const written = files.get(path);
  if (written) return readManifest(written, path);
  const [file, another] = [...filesWithin(root, files).keys()].filter((path) => extensionOf(path) === "lsp");
  if (file === undefined || another !== undefined) {
    throw new CartError("there is no cart.toml; a cart is a folder that has one, or one .lsp file", wanted);
  }
  const name = stemOf(file).normalize("NFC");
  const sources = [{ file: `./${file}`, place: () => startOf(joinPath(root, file)) }];
  const none = new Map<string, never>();
  return { name, title: name, sources, sprites: none, maps: none, includes: [], uses: none, moved: none };
}

/** Where a manifest names other carts: first those that it includes, then those that it uses. */
export function linksOf({ includes, uses }: Manifest): Reference[] {
  return [...includes, ...uses.values()];
}
