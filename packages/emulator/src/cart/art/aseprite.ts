import { CartError, decoding } from "../cart.ts";
import type { CartFile } from "../folder.ts";
import { type ArtBudget, checkImageSize } from "../limits.ts";
import { type AsepriteFile, type AsepriteFrame, type Cel, parseAseprite, type TileStrip } from "./aseprite-file.ts";
import { blendModeOf } from "./blend-modes.ts";
import { type Coat, paintOver } from "./compositing.ts";
import type { Image, ImageFile } from "./image.ts";
import { inflateExactly } from "./inflate.ts";

const FORMAT = "an Aseprite file";
const DEEPEST_GROUP = 64;
/** What the budget is charged for each pixel, beyond a plain one's, since these take longer. */
const BLEND_COST = 3;
const GROUP_COST = 2;

/** One thing to paint: a cel, or a group whose own steps are painted apart first. */
type Step = { readonly layer: number; readonly z: number } & ({ readonly cel: Cel } | { readonly steps: Step[] });

/** The groups that are painted apart. Any other gives the same picture when its layers are painted straight down. */
function groupsApart({ layers, composesGroups }: AsepriteFile): Set<number> {
  const apart = new Set<number>();
  const holdsBlend = new Set<number>();
  for (let index = layers.length - 1; index >= 0 && composesGroups; index--) {
    const { kind, shown, blend, opacity, parent } = layers[index];
    if (kind === "group" && (blend !== 0 || opacity < 255 || holdsBlend.has(index))) apart.add(index);
    if (shown && blend !== 0) holdsBlend.add(parent);
  }
  return apart;
}

/** Flattens the frames of one file. */
class Flattener {
  /** For each layer, the nearest group around it that is painted apart, or -1. */
  private readonly owners: number[] = [];
  private readonly tiles = new Map<TileStrip, Uint8Array | undefined>();

  constructor(
    private readonly path: string,
    private readonly file: AsepriteFile,
  ) {
    const apart = groupsApart(file);
    for (const { parent } of file.layers)
      this.owners.push(parent < 0 || apart.has(parent) ? parent : this.owners[parent]);
  }

  /** What a frame shows, from the bottom up. */
  stepsOf({ cels }: AsepriteFrame): Step[] {
    const byGroup = new Map<number, Step[]>([[-1, []]]);
    const add = (step: Step): void => {
      const owner = this.owners[step.layer];
      const known = byGroup.get(owner);
      if (this.file.layers[step.layer].depth > DEEPEST_GROUP && owner >= 0) {
        throw new CartError(`groups that blend may nest ${DEEPEST_GROUP} deep`, this.path);
      }
      const steps = known ?? [];
      byGroup.set(owner, steps);
      steps.push(step);
      if (!known) add({ layer: owner, z: 0, steps });
    };
    for (const cel of cels.values()) {
      if (this.file.layers[cel.layer]?.shown && cel.image.width * cel.image.height > 0) add({ ...cel, cel });
    }
    for (const steps of byGroup.values()) steps.sort((a, b) => a.layer + a.z - (b.layer + b.z) || a.z - b.z);
    return byGroup.get(-1) ?? [];
  }

  pay(steps: readonly Step[], budget: ArtBudget): void {
    const { path, file } = this;
    const canvas = file.width * file.height;
    for (const step of steps) {
      let painted = canvas;
      if ("steps" in step) {
        budget.spend(path, GROUP_COST * canvas);
        this.pay(step.steps, budget);
      } else {
        const { width, height, data, tileBits } = step.cel.image;
        checkImageSize(path, width, height);
        budget.spend(path, width * height + data.length);
        const tileset = tileBits && this.tilesetOf(step.cel);
        painted = Math.min(canvas, width * height * (tileset ? tileset.width * tileset.height : 1));
        if (tileset) {
          budget.spend(path, painted + (this.tiles.has(tileset) ? 0 : tileset.width * tileset.height * tileset.count));
          this.tiles.set(tileset, undefined);
        }
      }
      if (file.layers[step.layer].blend !== 0) budget.spend(path, BLEND_COST * painted);
    }
  }

  paint(steps: readonly Step[], palette: Uint8Array): Image {
    const { width, height, layers, pixelBytes } = this.file;
    const canvas = { width, height, rgba: new Uint8Array(width * height * 4) };
    for (const step of steps) {
      const { opacity, blend } = layers[step.layer];
      const [coat, own] =
        "cel" in step
          ? [this.celCoat(step.cel, palette), step.cel.opacity]
          : [imageCoat(this.paint(step.steps, palette)), 255];
      paintOver(canvas, coat, (own * opacity) / (255 * 255), blendModeOf(blend, pixelBytes === 2));
    }
    return canvas;
  }

  private tilesetOf(cel: Cel): TileStrip {
    const { name, tileset: id } = this.file.layers[cel.layer];
    const tileset = this.file.tilesets.get(id);
    if (!tileset) throw new CartError(`layer "${name}": its tileset is not in this file`, this.path);
    return tileset;
  }

  private celCoat(cel: Cel, palette: Uint8Array): Coat {
    const { pixelBytes, layers, transparentIndex } = this.file;
    const { width, height, data, pixelAt } = cel.image.tileBits ? this.tiledPixels(cel) : plainPixels(cel, pixelBytes);
    const clearIndex = layers[cel.layer].background ? -1 : transparentIndex;
    const colourAt = (x: number, y: number): number => {
      const pixel = pixelAt(x, y);
      if (pixel < 0 || pixelBytes > 1) return pixel * pixelBytes;
      return data[pixel] === clearIndex ? -1 : 4 * data[pixel];
    };
    const colours = pixelBytes === 1 ? palette : data;
    return { x: cel.x, y: cel.y, width, height, colours, isGrey: pixelBytes === 2, colourAt };
  }

  /** A tilemap cel's pixels are its tileset's, which holds the tiles one below another. */
  private tiledPixels(cel: Cel): CelPixels {
    const tileset = this.tilesetOf(cel);
    const { width, height, count } = tileset;
    const { width: cols, height: rows, tileBits } = cel.image;
    const data = this.tiles.get(tileset) ?? inflateExactly(tileset.data, width * height * count * this.file.pixelBytes);
    this.tiles.set(tileset, data);
    const cells = new DataView(inflateExactly(cel.image.data, cols * rows * 4).buffer);
    const { id, flipX, flipY, diagonal } = tileBits as NonNullable<typeof tileBits>;
    const pixelAt = (x: number, y: number): number => {
      const cell = cells.getUint32(4 * (Math.floor(y / height) * cols + Math.floor(x / width)), true);
      const tile = (cell & id) >>> 0;
      const across = cell & flipX ? width - 1 - (x % width) : x % width;
      const down = cell & flipY ? height - 1 - (y % height) : y % height;
      const col = cell & diagonal ? down : across;
      const row = cell & diagonal ? across : down;
      return tile < count && col < width && row < height ? (tile * height + row) * width + col : -1;
    };
    return { width: cols * width, height: rows * height, data, pixelAt };
  }
}

interface CelPixels {
  readonly width: number;
  readonly height: number;
  readonly data: Uint8Array;
  /** Which of the data's pixels is here, or -1 if none is. */
  pixelAt(x: number, y: number): number;
}

function plainPixels({ image }: Cel, pixelBytes: number): CelPixels {
  const { width, height } = image;
  const size = width * height * pixelBytes;
  if (!image.compressed && image.data.length < size) throw new Error("it is cut short");
  const data = image.compressed ? inflateExactly(image.data, size) : image.data;
  return { width, height, data, pixelAt: (x, y) => y * width + x };
}

function imageCoat({ width, height, rgba }: Image): Coat {
  return { x: 0, y: 0, width, height, colours: rgba, isGrey: false, colourAt: (x, y) => 4 * (y * width + x) };
}

/** Each frame has its visible layers flattened. All are paid for first, and then made one at a time, as they are taken. */
export function decodeAseprite({ path, bytes }: CartFile, budget: ArtBudget): ImageFile {
  const file = decoding(path, FORMAT, () => parseAseprite(bytes));
  const { width, height, frames, tags, slices } = file;
  checkImageSize(path, width, height);
  const flattener = new Flattener(path, file);
  for (const frame of frames) {
    budget.spend(path, width * height);
    flattener.pay(flattener.stepsOf(frame), budget);
  }
  function* images(): Generator<Image> {
    for (const frame of frames)
      yield decoding(path, FORMAT, () => flattener.paint(flattener.stepsOf(frame), frame.palette));
  }
  return { images: images(), durations: frames.map(({ duration }) => duration), tags, slices };
}
