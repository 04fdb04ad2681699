// An exported page keeps its cart in data blocks: script elements of a type that no browser runs. The cart's files are in base64.
import { strToU8 } from "fflate";
import { unpackZip } from "./archive.ts";
import { CartError, type CartFiles, decoding } from "./cart.ts";

/** A page of version 1 has the same `files` block, so it opens too. Only a page's own player reads its other blocks. */
export const PAGE_VERSION = 2;

/** `files` is the cart as a zip, `art` its decoded art, and `cart` what the player must know of the manifest and the page. */
export type BlockName = "files" | "art" | "cart";

export function blockId(name: BlockName): string {
  return `amberdeck-${name}`;
}

export function blockBytes(base64: string): Uint8Array {
  return strToU8(atob(base64), true);
}

export function filesBlockIn(page: string): RegExpExecArray | null {
  return new RegExp(`id="${blockId("files")}" data-version="(\\d+)">([^<]*)<`).exec(page);
}

/** The source of the cart in an exported page, which is read as text and never run. `name` is the page's, for errors. */
export async function filesOfPage(page: string, name = "cart.html"): Promise<Map<string, Uint8Array>> {
  const [, version, base64] = filesBlockIn(page) ?? [];
  if (version === undefined) throw new CartError("this page holds no cart that Amberdeck exported", name);
  if (Number(version) > PAGE_VERSION) {
    throw new CartError(
      `this page has version ${version}, from a newer Amberdeck; this one reads ${PAGE_VERSION}`,
      name,
    );
  }
  const zip = decoding(name, "an exported cart", () => blockBytes(base64));
  return unpackZip(zip, name);
}

/** The one file in a zip that is made for a host of HTML games. */
export const SITE_PAGE = "index.html";

/** The files of a zip called `name`, or if all that it holds is an exported page, the files of that. */
export async function unwrapPage(files: CartFiles, name: string): Promise<CartFiles> {
  const page = files.size === 1 ? files.get(SITE_PAGE) : undefined;
  return page ? filesOfPage(new TextDecoder().decode(page), name) : files;
}
