import { createHash } from "node:crypto";
import { existsSync, lstatSync, readdirSync, readFileSync, rmSync } from "node:fs";
import { join } from "node:path";
import { isStrayPath } from "@amberdeck/emulator/cart";
import { writeWhole } from "../disk/write.ts";

/** A kind of folder that a command fills. */
export interface FolderKind {
  /** It completes "is not as ... left it", as in "a playtest". */
  readonly name: string;
  /** Matches each name that the output may have directly in the folder. A folder so named is taken whole. */
  readonly takes: RegExp;
  /** Whether a file is of an earlier output, in a folder that has lost its receipt or never had one. */
  recognises?(name: string, bytes: Buffer): boolean;
}

export interface OutputFolder {
  /** Puts these files, by their paths with `/`, in the place of all of the earlier output. */
  write(files: ReadonlyMap<string, Uint8Array | string>): Promise<void>;
}

/** Lists the files that a command wrote in a folder, with a hash of each, so that one changed since is known. */
const RECEIPT = ".amberdeck-output";
const RECEIPT_HEADER = "amberdeck output 1";

function receiptLine(name: string, content: Uint8Array | string): string {
  return `${createHash("sha256").update(content).digest("hex")} ${name}`;
}

function readReceipt(folder: string): string[] | undefined {
  const path = join(folder, RECEIPT);
  const [header, ...lines] = existsSync(path) ? readFileSync(path, "utf8").split(/\r?\n/) : [];
  return header === RECEIPT_HEADER ? lines.filter(Boolean) : undefined;
}

/** The files at or under `name`. A link is not followed. */
function filesAt(folder: string, name: string): string[] {
  if (!lstatSync(join(folder, name)).isDirectory()) return [name];
  const entries = readdirSync(join(folder, name)).filter((entry) => !isStrayPath(entry));
  return entries.flatMap((entry) => filesAt(folder, `${name}/${entry}`));
}

interface EarlierFile {
  readonly name: string;
  readonly isOurs: boolean;
}

/** The files that a new output would replace or be mixed with, and those that the last one left. */
export function earlierFiles(folder: string, kind: FolderKind): EarlierFile[] {
  if (!existsSync(folder)) return [];
  const receipt = readReceipt(folder);
  const listed = new Set(receipt);
  const listedTops = new Set(receipt?.map((line) => line.slice(line.indexOf(" ") + 1).split("/")[0]));
  const isOurs = (name: string): boolean => {
    if (!lstatSync(join(folder, name)).isFile()) return false;
    const bytes = readFileSync(join(folder, name));
    return receipt ? listed.has(receiptLine(name, bytes)) : (kind.recognises?.(name, bytes) ?? false);
  };
  return readdirSync(folder).flatMap((top) => {
    const isTaken = kind.takes.test(top.toLowerCase());
    if (!isTaken && !listedTops.has(top)) return [];
    const files = filesAt(folder, top).map((name) => ({ name, isOurs: isOurs(name) }));
    return files.filter((file) => isTaken || file.isOurs);
  });
}

/** The receipt comes before the files that it lists, so that a command which is stopped halfway can be run again. */
export function replaceFiles(folder: string, kind: FolderKind, files: ReadonlyMap<string, Uint8Array | string>): void {
  const stranger = [...files.keys()].find((name) => !kind.takes.test(name.split("/")[0].toLowerCase()));
  if (stranger !== undefined) throw new Error(`${stranger} was not claimed for ${kind.name}`);
  for (const { name, isOurs } of earlierFiles(folder, kind)) if (isOurs) rmSync(join(folder, name));
  const lines = [...files].map(([name, content]) => receiptLine(name, content));
  writeWhole(join(folder, RECEIPT), `${[RECEIPT_HEADER, ...lines].join("\n")}\n`);
  for (const [name, content] of files) writeWhole(join(folder, name), content);
}
