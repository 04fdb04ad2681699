import { accessSync, constants, existsSync, readFileSync, statSync } from "node:fs";
import { dirname, join } from "node:path";
import type { DiskFiles } from "../disk/cart.ts";
import { nearestExisting, realPathOf } from "../disk/real-path.ts";
import { writeWhole } from "../disk/write.ts";
import { causeOf, isSystemError, WrongCall } from "../terminal/failure.ts";
import { diskKeyOf, goldenRoleOf, makeLoadedTest, replaysFolderAbove } from "./cart-files.ts";
import { earlierFiles, type FolderKind, type OutputFolder, replaceFiles } from "./folder.ts";

/** A kind of file that a command writes. */
export interface FileKind {
  /** It completes "it is not ...", as in "a GIF of a run". */
  readonly name: string;
  /** Whether a file that is there already is an earlier output of this kind, and so may be replaced. */
  recognises(bytes: Buffer): boolean | Promise<boolean>;
  /** Only this kind may replace a replay's golden. */
  readonly isGolden?: boolean;
}

export interface OutputFile {
  write(data: Uint8Array | string): void;
}

/** No output is as large as this, so such a file need not be read. */
const LARGEST_OUTPUT_BYTES = 2 ** 30;

/** A check gives the reason why a path may not be written, if there is one. The system's refusal is a reason too. */
function reasonFrom(check: Promise<string | undefined>): Promise<string | undefined> {
  return check.catch((error: unknown) => {
    if (isSystemError(error)) return causeOf(error);
    throw error;
  });
}

function refuseIf(option: string, path: string, reason: string | undefined): void {
  if (reason) throw new WrongCall(`cannot write ${path} for ${option}: ${reason}`);
}

/**
 * Decides what a command may write. Tell it all that the command reads, and then claim each output before the work is
 * begun. A claim writes nothing. It throws a `WrongCall` if writing would replace an input, another output, a file of
 * a cart, or anything but an earlier output of the same kind.
 */
export class OutputGuard {
  /** What each file that is spoken for is to this command, by its `diskKeyOf`. */
  private readonly taken = new Map<string, string>();
  private readonly carts: ((key: string) => Promise<boolean>)[] = [];

  /** `role` completes "it is ...", as in "the --replay". An option that was not given is passed over. */
  reads(path: string | undefined, role: string): this {
    if (path !== undefined) this.taken.set(diskKeyOf(path), role);
    return this;
  }

  /** The cart that was opened from `path`, with the carts that it uses. */
  readsCart(path: string, cart: DiskFiles): this {
    this.carts.push(makeLoadedTest(cart));
    return this.reads(path, "the cart");
  }

  /** Why `path` may not be written, or undefined if it may. */
  refusal(path: string, kind: FileKind): Promise<string | undefined> {
    return reasonFrom(this.checkFile(path, kind));
  }

  /** Claims the file that `option` names. */
  async file(option: string, path: string, kind: FileKind): Promise<OutputFile> {
    refuseIf(option, path, await this.refusal(path, kind));
    this.reads(path, `also the ${option}`);
    return { write: (data) => writeWhole(path, data) };
  }

  /** Claims the folder that `option` names. Other files may be in it, so long as the output leaves them alone. */
  async folder(option: string, path: string, kind: FolderKind): Promise<OutputFolder> {
    const check = async (): Promise<void> => refuseIf(option, path, await reasonFrom(this.checkFolder(path, kind)));
    await check();
    return {
      async write(files) {
        // The work may have taken long, and the folder have changed meanwhile.
        await check();
        replaceFiles(path, kind, files);
      },
    };
  }

  private async checkFile(path: string, kind: FileKind): Promise<string | undefined> {
    if (path === "") return "the name is empty";
    const found = statSync(path, { throwIfNoEntry: false });
    if (found?.isDirectory() || /[\\/]$/.test(path)) return "it is a folder; give a file's name";
    // Nothing is lost in a pipe, or in a device such as /dev/stdout.
    if (found && !found.isFile()) return undefined;
    const role = (await this.roleOf(path)) ?? (found && !kind.isGolden ? goldenRoleOf(path) : undefined);
    if (role) return `it is ${role}`;
    const size = found?.size ?? 0;
    const isFree = size === 0 || (size < LARGEST_OUTPUT_BYTES && (await kind.recognises(readFileSync(path))));
    if (!isFree) return `it is there already, and is not ${kind.name}; give another name, or delete it first`;
    accessSync(nearestExisting(realPathOf(path)), constants.W_OK);
    return undefined;
  }

  private async checkFolder(path: string, kind: FolderKind): Promise<string | undefined> {
    if (path === "") return "the name is empty";
    if (existsSync(path) && !statSync(path).isDirectory()) return "it is a file; give a folder's name";
    const replays = replaysFolderAbove(join(path, "replays"));
    if (replays) return `its replays would become tests of the cart in ${dirname(replays)}; give another folder`;
    for (const { name, isOurs } of earlierFiles(path, kind)) {
      const role = await this.roleOf(join(path, name));
      if (role) return `its ${name} is ${role}`;
      if (!isOurs) return `its ${name} is not as ${kind.name} left it; give another folder, or move that file`;
    }
    accessSync(nearestExisting(realPathOf(path)), constants.W_OK);
    return undefined;
  }

  private async roleOf(path: string): Promise<string | undefined> {
    const key = diskKeyOf(path);
    const role = this.taken.get(key);
    if (role) return role;
    for (const loads of this.carts) if (await loads(key)) return "a file of the cart";
    return undefined;
  }
}
