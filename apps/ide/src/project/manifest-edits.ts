import { type CartFiles, extensionOf, findPath, MANIFEST, manifestOf, stemOf } from "@amberdeck/emulator/cart";
import { withFile } from "./home.ts";
import { editableText } from "./text.ts";

// The TOML library loses comments when it writes, so these edit the text. A TOML string can be written as JSON's.
const quoted = (text: string): string => JSON.stringify(text);
const STRING = /#.*|"(?:\\.|[^\\"\n])*"|'[^'\n]*'/g;
const SOURCES = /^([ \t]*sources\s*=\s*\[)((?:#.*\n|"(?:\\.|[^\\"\n])*"|'[^'\n]*'|[\s,])*)\]/m;
const NAME = /^[ \t]*name\s*=.*/m;

/** Applies an edit to cart.toml, unless that would leave it unreadable. */
function edited(files: CartFiles, edit: (text: string, sources: string[]) => string): CartFiles {
  const path = findPath(files, MANIFEST) ?? MANIFEST;
  const bytes = files.get(path);
  const text = bytes && editableText(bytes);
  if (text === undefined) return files;
  try {
    const sources = manifestOf(files).sources.map(({ file }) => file);
    const next = edit(text, sources);
    const result = withFile(files, path, new TextEncoder().encode(next));
    manifestOf(result);
    return next === text ? files : result;
  } catch {
    return files;
  }
}

function listing(text: string, sources: readonly string[]): string {
  const line = `sources = [${sources.map(quoted).join(", ")}]`;
  return text.replace(NAME, (name) => `${name}${text.includes("\r\n") ? "\r\n" : "\n"}${line}`);
}

const names = (token: string, path: string): boolean => token === quoted(path) || token === `'${path}'`;

/** Has a Lisp file loaded: before the last source, which by custom starts the game. */
export function withSource(files: CartFiles, path: string): CartFiles {
  if (extensionOf(path) !== "lsp") return files;
  return edited(files, (text, sources) => {
    if (sources.includes(path)) return text;
    if (!SOURCES.test(text)) return listing(text, [path, ...sources]);
    return text.replace(SOURCES, (_, start: string, list: string) => {
      const last = [...list.matchAll(STRING)].findLast(([token]) => !token.startsWith("#"))?.index ?? 0;
      const gap = /\r?\n[ \t]*$/.exec(list.slice(0, last))?.[0] ?? " ";
      return `${start}${list.slice(0, last)}${quoted(path)},${gap}${list.slice(last)}]`;
    });
  });
}

export function withoutSource(files: CartFiles, path: string): CartFiles {
  const entry = new RegExp(`(\\s*)(${STRING.source})(\\s*,)?`, "g");
  return edited(files, (text, sources) => {
    if (sources.length < 2) return text;
    return text.replace(SOURCES, (_, start: string, list: string) => {
      const rest = list.replace(entry, (whole, _gap, token: string) => (names(token, path) ? "" : whole));
      return `${start}${rest.includes("\n") ? rest : rest.trim().replace(/,$/, "")}]`;
    });
  });
}

export function withPathRenamed(files: CartFiles, from: string, to: string): CartFiles {
  return edited(files, (text, sources) =>
    sources.includes(from) && !SOURCES.test(text)
      ? listing(text, [to])
      : text.replace(STRING, (token) => (names(token, from) ? quoted(to) : token)),
  );
}

export function withCartName(files: CartFiles, name: string): CartFiles {
  return edited(files, (text) => text.replace(NAME, () => `name = ${quoted(name)}`));
}

/** Gives a cart that is one `.lsp` file a cart.toml, so that it can grow. */
export function withManifest(files: CartFiles): CartFiles {
  const [source, another] = sourcesIn(files);
  if (findPath(files, MANIFEST) || source === undefined || another !== undefined) return files;
  return withNewManifest(files, stemOf(source));
}

/** Adds a cart.toml that lists every source. */
export function withNewManifest(files: CartFiles, name: string): CartFiles {
  const text = `[cart]\nname = ${quoted(name)}\nsources = [${sourcesIn(files).map(quoted).join(", ")}]\n`;
  return withFile(files, MANIFEST, new TextEncoder().encode(text));
}

function sourcesIn(files: CartFiles): string[] {
  return [...files.keys()].filter((path) => extensionOf(path) === "lsp");
}
