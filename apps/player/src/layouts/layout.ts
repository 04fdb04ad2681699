import { SCREEN_HEIGHT, SCREEN_WIDTH } from "@amberdeck/runtime/display";

/**
 * With a keyboard, `desk` has a bar above the display and the strip of keys below it, and `low` has both in one line
 * below. On a touch screen the keys are under the display if it is `upright`, and otherwise in one `row` under it, round
 * its `corner` if a row cannot hold them, or at its `sides` if the screen is much wider than the display.
 */
type Arrangement = "desk" | "low" | "upright" | "row" | "corner" | "sides";

export interface Room {
  readonly width: number;
  readonly height: number;
  readonly isTouch: boolean;
  /** How many keys and nubs a row would have to hold. It is 0 for the whole keypad, which has a shape of its own. */
  readonly keys: number;
  /** How many of the page's own buttons stand beside them. */
  readonly buttons: number;
}

export interface PageLayout {
  readonly arrangement: Arrangement;
  /** The least width and height of a key, in CSS pixels. */
  readonly thumb: number;
  /** The width of a key in a row. */
  readonly rowKey: number;
  /** How many keys can stand above each other under the right thumb. */
  readonly rows: number;
  readonly showsTitle: boolean;
  /** The less used buttons are behind Menu. */
  readonly hasMenu: boolean;
}

const GAP = 4;
const UPRIGHT_ROWS = 5;
/** The bar, a nub and the four rows of the whole keypad. */
const WHOLE_SIDE_ROWS = 6;
const TITLE = 48;
const BAR_AND_STRIP = 64;
const WHOLE_BAR = 900;
const SHORTEST_TITLE = 110;

const clamp = (value: number, low: number, high: number): number => Math.floor(Math.min(high, Math.max(low, value)));

function arrangementFor({ width, height, isTouch }: Room, fitsInRow: boolean): Arrangement {
  const displayHeight = (Math.min(width, SCREEN_WIDTH) * SCREEN_HEIGHT) / SCREEN_WIDTH;
  if (!isTouch) return height - displayHeight >= BAR_AND_STRIP ? "desk" : "low";
  if (height > width) return "upright";
  if (width >= 2 * height) return "sides";
  return fitsInRow ? "row" : "corner";
}

/** The layout that leaves the display largest. */
export function layoutFor(room: Room): PageLayout {
  const { width, height, keys, buttons } = room;
  const thumb = clamp(0.09 * Math.min(width, height), 46, 72);
  const spare = width - GAP - (keys + buttons) * (thumb + GAP);
  const growth = clamp(spare / Math.max(1, keys), 0, 0.8 * thumb);
  const arrangement = arrangementFor(room, spare >= 0);
  const showsTitle = {
    desk: true,
    low: width >= WHOLE_BAR,
    upright: true,
    row: keys > 0 && spare - keys * growth >= SHORTEST_TITLE,
    corner: false,
    sides: keys > 0 || height >= WHOLE_SIDE_ROWS * (thumb + GAP) + TITLE,
  }[arrangement];
  return {
    arrangement,
    thumb,
    rowKey: thumb + growth,
    rows: arrangement === "sides" ? clamp((height - GAP) / (thumb + GAP), 1, Infinity) : UPRIGHT_ROWS,
    showsTitle,
    hasMenu: arrangement !== "desk" || width < WHOLE_BAR,
  };
}
