import { headOf, type ListNode, nameOf, parse, Source } from "@amberdeck/cart-lisp/analysis/syntax";
import { MAX_SOURCE_ITEMS } from "@amberdeck/cart-lisp/language";
import { type CartFiles, extensionOf } from "@amberdeck/emulator/cart";

const KINDS = { defsprite: "sprite", deftileset: "tileset", defmap: "map", deffont: "font" } as const;
const BINDERS = ["let", "define", "defvar", "deftunable"];

/** A `defsprite`, `deftileset`, `defmap` or `deffont` at the top level of a file. */
export interface ArtDefinition {
  readonly kind: (typeof KINDS)[keyof typeof KINDS];
  readonly name: string;
  readonly file: string;
  readonly form: ListNode;
}

/** The globals that are given a plain number, which is as much as can be known without running the cart. */
export type Constants = ReadonlyMap<string, number>;

export interface Sources {
  readonly definitions: readonly ArtDefinition[];
  readonly constants: Constants;
}

interface FileSources extends Sources {
  /** How many atoms and lists the file has. */
  readonly items: number;
}

/** While one form is half typed, the others are still found. */
function readFile(file: string, bytes: Uint8Array): FileSources {
  const { forms, broken, size } = parse(new Source(file, new TextDecoder().decode(bytes)));
  const definitions: ArtDefinition[] = [];
  const constants = new Map<string, number>();
  for (const form of forms) {
    if (form.kind !== "list") continue;
    const [head = "", name, value] = [headOf(form), nameOf(form.items[1]), form.items.at(2)];
    if (name === undefined || broken.some(({ start, end }) => start <= form.start && form.start < end)) continue;
    if (Object.hasOwn(KINDS, head)) definitions.push({ kind: KINDS[head as keyof typeof KINDS], name, file, form });
    else if (BINDERS.includes(head) && value?.kind === "number") constants.set(name, value.value);
  }
  return { definitions, constants, items: size };
}

const read = new WeakMap<Uint8Array, { file: string; sources: FileSources }>();

/** What the project's Lisp files define, as far as a cart may go. A file is read again only when it has changed. */
export function sourcesOf(files: CartFiles): Sources {
  let items = 0;
  const all = [...files]
    .filter(([file]) => extensionOf(file) === "lsp")
    .flatMap(([file, bytes]) => {
      if (items > MAX_SOURCE_ITEMS) return [];
      const known = read.get(bytes);
      const sources = known?.file === file ? known.sources : readFile(file, bytes);
      read.set(bytes, { file, sources });
      items += sources.items;
      return sources;
    });
  return {
    definitions: all.flatMap(({ definitions }) => definitions),
    constants: new Map(all.flatMap(({ constants }) => [...constants])),
  };
}
