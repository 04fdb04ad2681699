import { type CartFiles, findPath, MANIFEST, manifestOf } from "@amberdeck/emulator/cart";
import { withFile } from "../../../project/home.ts";
import { withManifest } from "../../../project/manifest-edits.ts";
import { editableText } from "../../../project/text.ts";
import type { FileArt } from "../catalog.ts";
import { lineEndOf } from "../source/edits.ts";

// The TOML library loses comments when it writes, so this edits the text. A TOML string can be written as JSON's.
const STRING = String.raw`"(?:\\.|[^\\"\n])*"|'[^'\n]*'`;
const VALUE = String.raw`${STRING}|\{(?:${STRING}|#.*|[^"'#}])*\}`;
const ENTRY = new RegExp(String.raw`^[ \t]*([\w-]+|${STRING})[ \t]*=[ \t]*(${VALUE})`, "dgm");
const HEADER = /^\ufeff?[ \t]*\[(.*?)\]/gm;

function valueText({ path, options: { frame, invert, dither } }: FileArt): string {
  const file = JSON.stringify(path);
  const options = [
    frame && `frame = [${frame.join(", ")}]`,
    invert && "invert = true",
    dither && "dither = true",
  ].filter(Boolean);
  return options.length === 0 ? file : `{ file = ${file}, ${options.join(", ")} }`;
}

function unquoted(key: string): string {
  return key.trim().replace(/^(["'])(.*)\1$/, "$2");
}

function withEntry(text: string, art: FileArt): string {
  const section = `${art.kind}s`;
  const lineEnd = lineEndOf(text);
  const line = `${/^[\w-]+$/.test(art.name) ? art.name : JSON.stringify(art.name)} = ${valueText(art)}`;
  const headers = [...text.matchAll(HEADER)];
  const index = headers.findIndex(([, name]) => unquoted(name) === section);
  if (index < 0) return [text.trimEnd(), "", `[${section}]`, line, ""].join(lineEnd);
  const start = headers[index].index;
  const entries = [...text.slice(start, headers[index + 1]?.index).matchAll(ENTRY)];
  const old = entries.find(([, key]) => unquoted(key) === art.name)?.indices?.[2];
  if (old) return text.slice(0, start + old[0]) + valueText(art) + text.slice(start + old[1]);
  const last = start + (entries.at(-1)?.indices?.[2]?.[1] ?? 0);
  const at = last + text.slice(last).search(/\r?\n|$/);
  return text.slice(0, at) + lineEnd + line + text.slice(at);
}

/** Adds an entry to cart.toml, or gives one its new value, and leaves every other character of the file as it is. */
export function withArtEntry(given: CartFiles, art: FileArt): CartFiles {
  const files = withManifest(given);
  manifestOf(files);
  const path = findPath(files, MANIFEST) ?? MANIFEST;
  const text = editableText(files.get(path) ?? new Uint8Array());
  const byHand = new Error(
    `cart.toml cannot be edited safely here. Under [${art.kind}s], write: ${art.name} = ${valueText(art)}`,
  );
  if (text === undefined) throw byHand;
  const result = withFile(files, path, new TextEncoder().encode(withEntry(text, art)));
  try {
    if (manifestOf(result)[`${art.kind}s`].get(art.name)?.file === art.path) return result;
  } catch (cause) {
    byHand.cause = cause;
  }
  throw byHand;
}
