// The zip of all projects has a folder for each. A note in the folder holds what a folder's name cannot.
import {
  CartError,
  type CartFiles,
  completeFiles,
  fileNameFor,
  fileText,
  foldPath,
  followPath,
  gatherCarts,
  gatherLeniently,
  mainRootsOf,
  parseJson,
  pathWithin,
  seenFrom,
  splitCarts,
  unlessFaulty,
} from "@amberdeck/emulator/cart";
import { withFile } from "./home.ts";

const NOTE = "amberdeck-project.json";
const NOTE_VERSION = 1;
const LONGEST_NAME = 200;

export interface PackedProject {
  readonly name: string;
  /** The key that its saved values had in the deck state, if not its cart's name. */
  readonly deckKey?: string;
  readonly files: CartFiles;
}

/** The files of a zip of all these projects. Each must have a cart.toml, by which an import knows its folder. */
export async function packProjects(projects: readonly PackedProject[]): Promise<CartFiles> {
  const all = new Map<string, Uint8Array>();
  const folders = new Set<string>();
  for (const { name, deckKey, files } of projects) {
    let folder = fileNameFor(name);
    for (let count = 2; folders.has(foldPath(folder)); count++) folder = `${fileNameFor(name)}-${count}`;
    folders.add(foldPath(folder));
    for (const [path, bytes] of await gatherLeniently(files)) all.set(`${folder}/${path}`, bytes);
    all.set(`${folder}/${NOTE}`, new TextEncoder().encode(JSON.stringify({ version: NOTE_VERSION, name, deckKey })));
  }
  return all;
}

function noteIn(files: CartFiles): Partial<Omit<PackedProject, "files">> | undefined {
  const bytes = files.get(NOTE);
  const note: Record<string, unknown> = Object(bytes && unlessFaulty(() => parseJson(NOTE, fileText(NOTE, bytes))));
  const text = (value: unknown): string | undefined =>
    typeof value === "string" && value.trim() !== "" ? value.slice(0, LONGEST_NAME) : undefined;
  return note.version === NOTE_VERSION ? { name: text(note.name), deckKey: text(note.deckKey) } : undefined;
}

/** The file at `place`, or those in the folder there. */
function filesAt(place: string | undefined, all: CartFiles): CartFiles {
  if (!place) return new Map();
  const wanted = foldPath(place);
  return new Map([...all].filter(([path]) => pathWithin(wanted, `${foldPath(path)}/`) !== undefined));
}

/**
 * The projects among the files of a zip or a folder called `name`. Carts that lie side by side make one project if one
 * uses the others. If a link between them is wrong, each comes as a project of its own, to be mended.
 */
export async function unpackProjects(name: string, all: CartFiles): Promise<PackedProject[]> {
  const carts = splitCarts(all);
  const gathered = new Map<string, CartFiles>();
  let isWhole = true;
  for (const root of mainRootsOf(all)) {
    const own = carts.get(root) ?? all;
    try {
      // All the files of a large import would be past the limits of one cart, so each takes only those that it needs.
      const near = (path: string): CartFiles => seenFrom(root, filesAt(followPath(path, root), all));
      gathered.set(root, await gatherCarts(await completeFiles(own, near)));
    } catch (error) {
      if (!(error instanceof CartError)) throw error;
      isWhole = false;
    }
  }
  return [...(isWhole ? gathered : new Map([...carts, ...gathered]))].map(([root, files]) => {
    const note = noteIn(files);
    return {
      name: note?.name ?? (root.split("/").at(-1) || name),
      deckKey: note?.deckKey,
      files: note ? withFile(files, NOTE, undefined) : files,
    };
  });
}
