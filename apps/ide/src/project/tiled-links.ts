import { ART_EXTENSIONS, extensionOf, TILED_EXTENSIONS } from "@amberdeck/emulator/cart";
import { editableText } from "./text.ts";

// A map's layout is its author's, so its links are changed where they stand, and the file is not parsed and printed.
const IN_XML = /(<(?:tileset|image)\s(?:[^<>]*?\s)?source="|<object\s(?:[^<>]*?\s)?template=")([^"<>]*)/g;
const IN_JSON = /("(?:source|image|template)"\s*:\s*)("(?:\\["\\/]|\\u[\da-f]{4}|[^"\\\p{Cc}])*")/giu;

/** A file of Tiled's with the path of each tileset, template and image changed. Any other is given back as it is. */
export function withTiledLinks(path: string, bytes: Uint8Array, change: (written: string) => string): Uint8Array {
  const text = TILED_EXTENSIONS.includes(extensionOf(path)) ? editableText(bytes) : undefined;
  if (text === undefined) return bytes;
  const replacer =
    (read: (token: string) => string, write: (link: string) => string) =>
    (whole: string, lead: string, token: string): string => {
      const link = read(token);
      const next = ART_EXTENSIONS.includes(extensionOf(link)) ? change(link) : link;
      return next === link ? whole : lead + write(next);
    };
  const inXml = replacer(
    (token) => token.replaceAll("&amp;", "&"),
    (link) => link.replaceAll("&", "&amp;"),
  );
  const next = text.trimStart().startsWith("<")
    ? text.replace(IN_XML, inXml)
    : text.replace(IN_JSON, replacer(JSON.parse, JSON.stringify));
  return next === text ? bytes : new TextEncoder().encode(next);
}
