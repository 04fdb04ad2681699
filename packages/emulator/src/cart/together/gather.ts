import { CartError, type CartFiles } from "../cart.ts";
import type { ManifestData } from "../edit/index.ts";
import { findPath } from "../folder.ts";
import { linksOf } from "../manifest.ts";
import {
  fileNameFor,
  filesWithin,
  foldPath,
  followPath,
  isOutside,
  isStrayPath,
  joinPath,
  MANIFEST,
  pathFrom,
  pathWithin,
} from "../paths.ts";
import { completeFiles } from "./complete.ts";
import { type CartPart, partAt, partsOf, usesOf } from "./parts.ts";

const GATHERED = "carts";

/** Whether a cart lies in the main cart's folder, as plain files that travel with it. */
const isAtHome = ({ root, archive }: CartPart): boolean => !archive && !isOutside(root) && !isStrayPath(root);

/** Files that hold all that they need, with the folder of each cart among them by its name. */
class Gathering {
  files = new Map<string, Uint8Array>();
  readonly homes = new Map<string, string>();

  /** Takes the main cart's folder as it is, and copies in the carts that are elsewhere. */
  static async of(given: CartFiles): Promise<Gathering> {
    const files = await completeFiles(given);
    const parts = partsOf(files);
    const gathering = new Gathering();
    const archives = parts.flatMap(({ archive }) => archive ?? []);
    for (const [path, bytes] of files) {
      const isUnpacked = archives.some((archive) => pathWithin(archive, path) !== undefined);
      if (!isOutside(path) && !isStrayPath(path) && !isUnpacked) gathering.files.set(path, bytes);
    }
    const staying = parts.filter(isAtHome);
    for (const { manifest, root } of staying.toReversed()) gathering.homes.set(manifest.name, root);
    await gathering.copyIn(files, parts);
    for (const part of staying) await gathering.relink(part, part.root);
    return gathering;
  }

  /** Takes the files as they are, with each of `parts` where it is. */
  static inPlace(files: CartFiles, parts: readonly CartPart[]): Gathering {
    const gathering = new Gathering();
    gathering.files = new Map(files);
    for (const { manifest, root, archive } of parts.toReversed()) gathering.homes.set(manifest.name, archive ?? root);
    return gathering;
  }

  /** Copies each of `parts` that is not here yet to a folder of its own, and those in `renewed` to where they are. */
  async copyIn(files: CartFiles, parts: readonly CartPart[], renewed: ReadonlySet<string> = new Set()): Promise<void> {
    const copied = new Map<CartPart, string>();
    const archives = new Set(parts.map(({ archive }) => archive));
    for (const part of parts) {
      if (this.homes.has(part.manifest.name) && !renewed.has(part.manifest.name)) continue;
      const home = this.homes.get(part.manifest.name) ?? this.freeFolder(part.manifest.name);
      this.homes.set(part.manifest.name, home);
      copied.set(part, home);
      const isListed = listedBy(part);
      for (const [within, bytes] of filesWithin(part.root, files)) {
        const path = joinPath(part.root, within);
        const isOwn = partAt(parts, path) === part && !archives.has(path);
        if (isOwn || isListed(within)) this.files.set(joinPath(home, within), bytes);
      }
    }
    for (const [part, home] of copied) await this.relink(part, home);
  }

  private freeFolder(name: string): string {
    const taken = [...this.files.keys()].map((path) => `${foldPath(path)}/`);
    const parent = findPath(this.files, GATHERED) === undefined ? GATHERED : `${GATHERED}-used`;
    for (let count = 1; ; count++) {
      const folder = `${parent}/${fileNameFor(name)}${count > 1 ? `-${count}` : ""}`;
      const prefix = `${foldPath(folder)}/`;
      if (!taken.some((path) => path.startsWith(prefix))) return folder;
    }
  }

  /** Makes the manifest in `home` name each cart where it is now. A cart that is one `.lsp` file gets a manifest. */
  private async relink({ manifest, includes, uses }: CartPart, home: string): Promise<void> {
    const targets = [...includes, ...uses.values()].map((part) => this.homes.get(part.manifest.name) ?? "");
    const moves = new Map<string, string>();
    for (const [at, { file }] of linksOf(manifest).entries()) {
      if (followPath(file, home) !== targets[at]) moves.set(file, pathFrom(home, targets[at]));
    }
    if (moves.size === 0 && (home === "" || findPath(this.files, joinPath(home, MANIFEST)))) return;
    const { withManifestEdit } = await import("../edit/index.ts");
    const moved = (file: string): string => moves.get(file) ?? file;
    const edit = ({ cart, uses = {} }: ManifestData): void => {
      if (cart.includes) cart.includes = cart.includes.map(moved);
      for (const alias of Object.keys(uses)) uses[alias] = moved(uses[alias]);
    };
    this.files = new Map(withManifestEdit(this.files, edit, home));
  }
}

/** Gives a test of whether a cart's manifest lists a file. A listed file may lie inside the folder of a nested cart. */
function listedBy({ manifest: { sources, sprites, maps } }: CartPart): (path: string) => boolean {
  const listed = [...sources, ...sprites.values(), ...maps.values()].map(({ file }) =>
    foldPath(followPath(file) ?? ""),
  );
  const paths = new Set(listed);
  return (path) => paths.has(foldPath(path));
}

/**
 * A copy of a cart that holds all that it needs. Each cart from outside its folder, or from a zip or a page, is under
 * `carts/NAME`, and the manifests say so. Throws a `CartError` if a manifest or a link is wrong.
 */
export async function gatherCarts(files: CartFiles): Promise<CartFiles> {
  return (await Gathering.of(files)).files;
}

/** As `gatherCarts`, but a cart with a wrong manifest or link is kept to be mended: other carts' files go in `outside`. */
export function gatherLeniently(files: CartFiles): Promise<CartFiles> {
  return gatherCarts(files).catch((error: unknown) => {
    if (!(error instanceof CartError)) throw error;
    return new Map([...files].map(([path, bytes]) => [path.replace(/^(\.\.\/)+/, "outside/"), bytes]));
  });
}

/**
 * Copies `other`, with what it needs, into a cart, which then uses or includes it. Where the cart already has one of
 * those by name, that one serves, and no cart is moved. A use is named after the cart. Throws a `CartError`.
 */
export async function addCart(files: CartFiles, other: CartFiles, how: "uses" | "includes"): Promise<CartFiles> {
  const own = partsOf(await completeFiles(files));
  const [added, parts] = await partsToAdd(other, own[0]);
  const { name } = parts[0].manifest;
  const gathering = Gathering.inPlace(files, own);
  await gathering.copyIn(added, parts);
  const { withLink } = await import("../edit/index.ts");
  const linked = withLink(gathering.files, how, gathering.homes.get(name) ?? "", name);
  partsOf(await completeFiles(linked)).forEach(usesOf);
  return linked;
}

/**
 * Replaces a cart's copies of `other`, and of the carts that it needs, with those in `other`. A cart that is outside the
 * folder, or in a zip or a page, is no copy and stays as it is. Throws a `CartError`.
 */
export async function updateCart(files: CartFiles, other: CartFiles): Promise<CartFiles> {
  const own = partsOf(await completeFiles(files));
  const [newer, parts] = await partsToAdd(other, own[0]);
  const names = new Set(parts.map(({ manifest }) => manifest.name));
  const stale = own.filter((part) => isAtHome(part) && names.has(part.manifest.name));
  const kept = new Map([...files].filter(([path]) => !stale.some((part) => part === partAt(own, path))));
  const gathering = Gathering.inPlace(kept, own);
  await gathering.copyIn(newer, parts, new Set(stale.map(({ manifest }) => manifest.name)));
  partsOf(await completeFiles(gathering.files)).forEach(usesOf);
  return gathering.files;
}

async function partsToAdd(other: CartFiles, main: CartPart): Promise<[files: CartFiles, parts: CartPart[]]> {
  const files = await completeFiles(other);
  const parts = partsOf(files);
  const { name } = parts[0].manifest;
  if (parts.some(({ manifest }) => manifest.name === main.manifest.name)) {
    throw new CartError(`${name} cannot be added: it is, or needs, a cart with the same name as this one`, MANIFEST);
  }
  return [files, parts];
}

/** Files in which several carts lie side by side, as the cart in `root` sees them. */
export function seenFrom(root: string, files: CartFiles): CartFiles {
  return new Map([...files].map(([path, bytes]) => [pathFrom(root, path), bytes]));
}
