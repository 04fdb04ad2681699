import { parse, patch, stringify } from "@decimalturn/toml-patch";
import { CartError, type CartFiles } from "../cart.ts";
import { findPath } from "../folder.ts";
import { type MapOptions, manifestOf, readManifest, type SpriteOptions } from "../manifest.ts";
import { joinPath, MANIFEST } from "../paths.ts";

/** cart.toml as it is written, with no defaults filled in. */
export interface ManifestData {
  cart: { name: string; title?: string; id?: string; sources?: string[]; includes?: string[] };
  sprites?: Record<string, string | ({ file: string } & SpriteOptions)>;
  maps?: Record<string, string | ({ file: string } & MapOptions)>;
  uses?: Record<string, string>;
  moved?: Record<string, string>;
}

const STYLE = { bracketSpacing: false, trailingComma: false };

const COMMENTED_HEADER = /^((?:[ \t]*#.*\r?\n)+)([ \t]*\[[^\]\n]+\])/gm;
const HEADER = /^[ \t]*\[[^\]\n]+\]/gm;

/** The library would put a table's new key under the comment that heads the next table, so those are set aside. */
function patchText(text: string, data: ManifestData): string {
  const comments = new Map([...text.matchAll(COMMENTED_HEADER)].map(([, comment, header]) => [header, comment]));
  const patched = patch(text.replace(COMMENTED_HEADER, "$2"), data, STYLE);
  return patched.replace(HEADER, (header) => (comments.get(header) ?? "") + header);
}

export function newManifest(data: ManifestData): Uint8Array {
  return new TextEncoder().encode(stringify(data, STYLE));
}

/**
 * The bytes of a cart.toml after `edit` has changed its data in place; the same array if nothing changed. Throws a
 * `CartError` if the manifest is wrong before the edit or after it.
 */
function editManifest(bytes: Uint8Array, edit: (data: ManifestData) => void, file: string): Uint8Array {
  readManifest(bytes, file);
  const text = new TextDecoder("utf-8", { ignoreBOM: true }).decode(bytes).replace(/\r(?!\n)/g, "\n");
  const data: ManifestData = parse(text);
  const before = JSON.stringify(data);
  edit(data);
  if (JSON.stringify(data) === before) return bytes;
  const edited = new TextEncoder().encode(patchText(text, data));
  readManifest(edited, file);
  return edited;
}

/** The files after an edit of the manifest in `root`. A cart that is one `.lsp` file gets one first. */
export function withManifestEdit(files: CartFiles, edit: (data: ManifestData) => void, root = ""): CartFiles {
  const wanted = joinPath(root, MANIFEST);
  const path = findPath(files, wanted) ?? wanted;
  const { name, sources } = manifestOf(files, root);
  const bytes = files.get(path) ?? newManifest({ cart: { name, sources: [sources[0].file.replace("./", "")] } });
  const edited = editManifest(bytes, edit, path);
  return edited === files.get(path) ? files : new Map(files).set(path, edited);
}

/** A template as a new cart of its own. It loses the template's title, so players see `name` until it is given one. */
export function withOwnName(files: CartFiles, name: string): CartFiles {
  return withManifestEdit(files, ({ cart }) => {
    cart.name = name;
    delete cart.title;
  });
}

/** A cart's name as a name in [uses], without what a symbol cannot hold. */
export function aliasFor(name: string): string {
  return name.replace(/[\s()`,;'"/]+/g, "-");
}

/** Has the main cart use or include the cart at `path`. */
export function withLink(files: CartFiles, how: "uses" | "includes", path: string, name: string): CartFiles {
  const alias = aliasFor(name);
  return withManifestEdit(files, (data) => {
    if (how === "includes") {
      data.cart.includes = [...new Set([...(data.cart.includes ?? []), path])];
      return;
    }
    const taken = new Map(Object.entries(data.uses ?? {})).get(alias) ?? path;
    if (taken !== path) throw new CartError(`${alias} already names ${taken} in [uses]`, MANIFEST);
    data.uses = { ...data.uses, [alias]: path };
  });
}
