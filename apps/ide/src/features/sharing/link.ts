import { type CartFiles, packZip, unpackZip } from "@amberdeck/emulator/cart";
import { filesForLink } from "@amberdeck/exporter";
import { strFromU8, strToU8 } from "fflate";
import { digestOf } from "../../project/digest.ts";

/** Version 1 held one cart, in the same way. */
const VERSION = 2;
const CHECK_LENGTH = 8;

/** Every current browser opens an address this long. */
export const LONGEST_LINK = 65_000;

/** Where a link keeps its replay, if it has one. */
export const LINKED_REPLAY = "replays/shared.replay";

/** `#cart=VERSION.CHECK.ZIP`: a zip in base64url of the files that the cart loads, and the start of its SHA-256. */
export async function writeFragment(files: CartFiles, replay?: string): Promise<string> {
  const shared = new Map(await filesForLink(files));
  if (replay !== undefined) shared.set(LINKED_REPLAY, strToU8(replay));
  const zip = await packZip(shared);
  const text = btoa(strFromU8(zip, true)).replaceAll("+", "-").replaceAll("/", "_").replaceAll("=", "");
  return `#cart=${VERSION}.${digestOf(zip).slice(0, CHECK_LENGTH)}.${text}`;
}

/** `check` is the same for every link to the same files. */
export async function readFragment(fragment: string): Promise<{ check: string; files: CartFiles }> {
  const version = Number(/^#cart=(\d+)/.exec(fragment)?.[1]);
  if (version > VERSION)
    throw new Error("This link was made by a newer version of Amberdeck, and cannot be read here.");
  // A link at the end of a sentence often takes the full stop or bracket along.
  const [, check, text = ""] = /^#cart=\d+\.(\w+)\.([\w-]+)/.exec(fragment) ?? [];
  const base64 = text.replaceAll("-", "+").replaceAll("_", "/");
  const zip = strToU8(base64.length % 4 === 1 ? "" : atob(base64), true);
  if (digestOf(zip).slice(0, CHECK_LENGTH) !== check) {
    throw new Error("This link was cut short or changed on its way here. Ask for it again, or for the cart as a file.");
  }
  return { check, files: await unpackZip(zip, "the link") };
}
