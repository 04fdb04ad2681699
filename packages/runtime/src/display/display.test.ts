import { describe, expect, it } from "vitest";
import { census } from "../snapshot/index.ts";
import { FieldsCopy } from "../snapshot/reflected.ts";
import { Display } from "./display.ts";
import { hashFrame } from "./hash.ts";
import { drawLink } from "./link.ts";
import { presentFrame } from "./present.ts";
import { PLAIN } from "./style.ts";
import { litCount, sameBytes } from "./testing/look.ts";
import { drawText } from "./text.ts";
import { View } from "./view.ts";

const ALL = 1024 * 584;
const chromeAt = (tick) => ({ tick, kind: "tactical", title: "TEST", notice: null, credits: 0, hints: [] });

/** Composes a frame whose left `width` pixels are lit. */
function light(display, width, view = new View()) {
  display.compose(view, "tactical", () => display.composer.pen.fill(0, 0, width, 584, true), null);
}

function litAt(display, tick) {
  display.finishFrame(chromeAt(tick));
  return litCount(display.frame);
}

function saved(display) {
  const [fields, frame] = [new FieldsCopy(display), display.frame.save()];
  return {
    restore() {
      fields.restore();
      display.frame.restore(frame);
    },
  };
}

describe("the framebuffer", () => {
  it("moves its revision only when pixels really change", () => {
    const display = new Display();
    const revisionAt = (tick, width) => {
      light(display, width);
      display.finishFrame(chromeAt(tick));
      return display.frame.revision;
    };
    const first = revisionAt(0, 10);
    expect(revisionAt(19, 10)).toBe(first);
    expect(revisionAt(20, 10)).toBe(first + 1);
    expect(revisionAt(21, 11)).toBe(first + 2);
  });

  it("is not written at all by an idle tick whose chrome reads the same", () => {
    const display = new Display();
    display.finishFrame(chromeAt(0));
    display.frame.packed();
    display.finishFrame(chromeAt(1));
    expect(display.frame.touched).toBe(false);
  });

  it("comes back from a snapshot, and shares its packed copy while nothing changes", () => {
    const display = new Display();
    light(display, 333);
    display.finishFrame(chromeAt(0));
    const [packed, pixels, snapshot] = [display.frame.packed(), display.frame.pixels.slice(), saved(display)];
    light(display, 333);
    expect(display.frame.packed()).toBe(packed);
    light(display, 5);
    display.finishFrame(chromeAt(40));
    const { revision } = display.frame;
    snapshot.restore();
    expect(sameBytes(display.frame.pixels, pixels)).toBe(true);
    expect(display.frame.revision).toBeGreaterThan(revision);
  });

  it("hashes differently for each moved pixel", () => {
    const hashes = Array.from({ length: 64 }, (_, i) => {
      const packed = new Uint8Array(76_800);
      packed[i < 32 ? i >> 3 : 76_792 + (i >> 3)] = 1 << (i & 7);
      return hashFrame(packed);
    });
    expect(new Set(hashes).size).toBe(64);
    expect(hashes[0]).toMatch(/^[0-9a-f]{16}$/);
  });

  it.each([
    ["amber", [0xe6, 0xa0, 0x20, 255]],
    ["white", [0xf0, 0xf0, 0xf0, 255]],
    ["green", [0x33, 0xf0, 0x33, 255]],
  ])("is presented in %s, the same from packed bits and from RGB565", (phosphor, colour) => {
    const display = new Display();
    light(display, 3);
    display.finishFrame(chromeAt(0));
    const [fromBits, fromPixels] = [new Uint8ClampedArray(1024 * 600 * 4), new Uint8ClampedArray(1024 * 600 * 4)];
    presentFrame(display.frame.packed(), fromBits, phosphor);
    presentFrame(display.frame.pixels, fromPixels, phosphor);
    expect([...fromBits.subarray((8 * 1024 + 2) * 4, (8 * 1024 + 4) * 4)]).toEqual([...colour, 0, 0, 0, 255]);
    expect(sameBytes(fromBits, fromPixels)).toBe(true);
  });
});

it("with painting off, writes no pixel but counts the same work and live data", () => {
  const [on, off] = [true, false].map((painting) => {
    const display = new Display();
    const { pen } = display.composer;
    display.painting = painting;
    display.beginTransition(1);
    const view = Object.assign(new View(), { sceneFade: 0.5 });
    display.compose(
      view,
      "tactical",
      () => drawText(pen, "HELLO", 3, 3, PLAIN),
      () => drawLink(pen, { x: 0, y: 0 }, { x: 99, y: 40 }, { style: "dashed", weight: 2, phase: 0 }),
    );
    display.finishFrame(chromeAt(1));
    return { work: display.composer.takeWork(), live: census(display), painted: display.frame.pixels.includes(0xe504) };
  });
  expect(on.painted).toBe(true);
  expect(on.work).toBeGreaterThan(0);
  expect(off).toEqual({ ...on, painted: false });
});

describe("a transition", () => {
  it("mixes the frames of N to N + 3, and shows the whole new picture at N + 4", () => {
    const display = new Display();
    display.beginTransition(7);
    light(display, 1024);
    expect([7, 8, 9, 10, 11].map((tick) => (16 * litAt(display, tick)) / ALL)).toEqual([3, 6, 10, 13, 16]);
  });

  it("takes a redraw as its new target, and survives a snapshot", () => {
    const display = new Display();
    display.beginTransition(1);
    light(display, 1024);
    litAt(display, 1);
    light(display, 512);
    expect(litAt(display, 2)).toBe((ALL / 2) * (6 / 16));
    const snapshot = saved(display);
    const straight = [3, 4, 5].map((tick) => litAt(display, tick));
    snapshot.restore();
    expect([3, 4, 5].map((tick) => litAt(display, tick))).toEqual(straight);
    expect(straight[2]).toBe(ALL / 2);
  });
});

describe("the system's screens", () => {
  it("lay the menu over the picture, and take it away without a redraw", () => {
    const display = new Display();
    light(display, 700);
    const hashWith = (menu) => {
      display.showMenu(menu);
      display.finishFrame(chromeAt(0));
      return display.hash();
    };
    const items = ["RESUME", "RESTART"];
    const hashes = [null, { items, selected: 0 }, { items, selected: 1 }, { items, selected: 0 }, null].map(hashWith);
    expect(hashes.map((hash) => hashes.indexOf(hash))).toEqual([0, 1, 2, 1, 0]);
  });

  it("show an error whole at once, even in a transition", () => {
    const [calm, busy] = [new Display(), new Display()];
    light(busy, 700);
    busy.beginTransition(1);
    for (const display of [calm, busy]) {
      display.showError({ message: "boom", place: "main.lsp:1:1" });
      display.finishFrame(chromeAt(1));
    }
    expect(busy.hash()).toBe(calm.hash());
    expect(litCount(busy.frame)).toBeGreaterThan(0);
  });

  it("keep a huge error or outcome inside their panel", () => {
    const long = "word ".repeat(100_000);
    const display = new Display();
    const edgesAreBlack = () =>
      display.frame.pixels.every((pixel, i) => pixel === 0 || (i > 9 * 1024 && i < 591 * 1024 && (i + 1) % 1024 > 1));
    display.showError({ message: long, place: long, trace: Array(2000).fill(long) });
    expect(edgesAreBlack()).toBe(true);
    display.showOutcome({ title: long, rows: Array(500).fill([long, long]) });
    expect(edgesAreBlack()).toBe(true);
  });
});
