import { type ArtEntry, type CartText, Source, type TextFile } from "@amberdeck/cart-lisp/analysis";
import {
  CartError,
  type CartFiles,
  CartFolder,
  type CartPart,
  checkSourceSize,
  extensionOf,
  findPath,
  joinPath,
  MANIFEST,
  partsLoadedInto,
  sourceBytes,
  usesOf,
} from "@amberdeck/emulator/cart";
import { namesInAseprite } from "@amberdeck/emulator/cart/art";

/** Line ends stay as they are, so that edits keep them. */
function textOf(bytes: Uint8Array): string {
  return new TextDecoder().decode(bytes);
}

const replayWords = new WeakMap<Uint8Array, ReadonlySet<string>>();

function wordsIn(replay: Uint8Array): ReadonlySet<string> {
  const words = replayWords.get(replay) ?? new Set(textOf(replay).split(/[\s()'`,"]+/));
  replayWords.set(replay, words);
  return words;
}

/** Finding a name's place in a cart.toml is slow, and the file seldom changes. */
const artPlaces = new WeakMap<Uint8Array, readonly Omit<ArtEntry, "manifest">[]>();

const asepriteNames = new WeakMap<Uint8Array, ArtEntry["names"]>();

function placeArt({ manifest: { sprites, maps } }: CartPart, text: string): Omit<ArtEntry, "manifest">[] {
  const source = new Source(MANIFEST, text);
  const entries = [
    ...[...sprites].map((each) => ["sprite", ...each] as const),
    ...[...maps].map((each) => ["map", ...each] as const),
  ];
  return entries.map(([kind, name, { file, place }]) => {
    const at = source.offsetAt(place());
    // The place is that of the name, or of the `file` key after it.
    const isName = /^[^\w-]*$/.test(text[at + name.length] ?? "") && text.startsWith(name, at);
    return { kind, name, file, at: isName ? at : Math.max(0, text.lastIndexOf(name, at - name.length)) };
  });
}

/** The carts among some files, as their manifests lay them out. */
export interface Layout {
  /** The main cart first. */
  readonly parts: readonly CartPart[];
  /** The files that the manifests were read from. While a cart.toml is broken, these are older than the sources. */
  readonly files: CartFiles;
  /** A cart.toml is at fault, so this may not be all. */
  readonly isPartial: boolean;
}

/** Reads what the analysis needs of each cart. A source that cannot be read is left out, and noted. */
export class CartTexts {
  readonly faults: CartError[] = [];
  /** The paths of the sources that the manifests list. */
  readonly listed = new Set<string>();
  private readonly carts = new Map<CartPart, CartText>();
  private readonly sources = new Map<CartPart, TextFile[]>();
  private readonly replays: readonly Uint8Array[];
  private size = 0;

  /** `extra` is a source that no manifest lists, to be read after those of its cart. */
  constructor(
    private readonly files: CartFiles,
    private readonly layout: Layout,
    private readonly extra?: { readonly part: CartPart; readonly path: string },
  ) {
    this.replays = [...files].filter(([path]) => extensionOf(path) === "replay").map(([, bytes]) => bytes);
  }

  main(): CartText {
    return this.cartOf(this.layout.parts[0]);
  }

  /** After `main`. A second copy of a cart is never read. */
  hasRead(part: CartPart): boolean {
    return this.sources.has(part);
  }

  private cartOf(part: CartPart): CartText {
    const known = this.carts.get(part);
    if (known) return known;
    const context = partsLoadedInto(part);
    const included = context.slice(0, -1).flatMap((each) => this.sourcesOf(each));
    const cart: CartText = {
      name: part.manifest.name,
      sources: [...included, ...this.sourcesOf(part)],
      art: context.flatMap((each) => this.artOf(each)),
      included: new Set(included.map(({ path }) => path)),
      uses: new Map([...usesOf(part)].map(([alias, used]) => [alias, this.cartOf(used)])),
      isPartial: this.layout.isPartial || this.faults.length > 0,
      isInReplay: (name) => this.replays.some((replay) => wordsIn(replay).has(name)),
    };
    this.carts.set(part, cart);
    return cart;
  }

  private sourcesOf(part: CartPart): TextFile[] {
    const known = this.sources.get(part);
    if (known) return known;
    const folder = new CartFolder(this.files, part.root);
    const sources = new Map<string, TextFile>();
    const read = (open: () => { path: string; bytes: Uint8Array }): void => {
      try {
        const { path, bytes } = open();
        this.listed.add(path);
        this.size += sourceBytes(path, bytes).length;
        checkSourceSize(path, this.size);
        sources.set(path, { path, text: textOf(bytes), locked: this.lockOn(part) });
      } catch (error) {
        if (!(error instanceof CartError)) throw error;
        this.faults.push(error);
      }
    };
    for (const { file, place } of part.manifest.sources) {
      read(() => folder.open(file, joinPath(part.root, MANIFEST), place));
    }
    const { extra } = this;
    const bytes = extra?.part === part && this.files.get(extra.path);
    if (bytes) read(() => ({ path: extra.path, bytes }));
    this.sources.set(part, [...sources.values()]);
    return [...sources.values()];
  }

  private artOf(part: CartPart): ArtEntry[] {
    const { files } = this.layout;
    const path = findPath(files, joinPath(part.root, MANIFEST));
    const bytes = path === undefined ? undefined : files.get(path);
    if (path === undefined || !bytes) return [];
    const manifest = { path, text: textOf(bytes), locked: this.lockOn(part) };
    const places = artPlaces.get(bytes) ?? placeArt(part, manifest.text);
    artPlaces.set(bytes, places);
    return places.map((entry) => ({ ...entry, manifest, names: this.namesIn(part, path, entry) }));
  }

  private namesIn(
    { root, manifest }: CartPart,
    from: string,
    { kind, name }: Omit<ArtEntry, "manifest">,
  ): ArtEntry["names"] {
    const entry = kind === "sprite" ? manifest.sprites.get(name) : undefined;
    if (!entry) return undefined;
    if (extensionOf(entry.file) === "png") return { animation: [], slice: [] };
    try {
      const { bytes } = new CartFolder(this.files, root).open(entry.file, from, entry.place);
      if (!asepriteNames.has(bytes)) asepriteNames.set(bytes, namesInAseprite(bytes));
      return asepriteNames.get(bytes);
    } catch (error) {
      // Reading the cart reports a file that is missing.
      if (error instanceof CartError) return undefined;
      throw error;
    }
  }

  /** Why a cart's files must not be edited. Two copies of one cart are refused as soon as they differ. */
  private lockOn(part: CartPart): string | undefined {
    if (part.archive !== undefined) return `is inside ${part.archive}`;
    const copy = this.layout.parts.find((other) => other !== part && other.manifest.name === part.manifest.name);
    return copy && `must stay the same as its copy in ${copy.root}`;
  }
}
