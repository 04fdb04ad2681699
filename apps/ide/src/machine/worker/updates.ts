import type { LiveRun } from "@amberdeck/emulator/live";
import { listeningOf, type RunError } from "@amberdeck/emulator/session";
import { PACKED_BYTES } from "@amberdeck/runtime/display";
import { DECK_KEYS } from "@amberdeck/runtime/input";
import { transfer } from "comlink";
import type { Status, Update } from "../protocol.ts";
import { InputFeed } from "./input-feed.ts";
import { NO_CART } from "./sources.ts";

function statusOf(run: LiveRun, refusal: RunError | null): Status {
  const { session, timeline, bot } = run;
  const inPast = timeline.cursor + (run.debugger.holdsTick ? 1 : 0) < timeline.tape.end;
  const isLive = !run.onCopy && session.isLoaded && run.written !== NO_CART;
  const taken = timeline.tape.inputOf(Math.max(0, timeline.cursor));
  const worked = (key: (typeof DECK_KEYS)[number]): boolean =>
    session.isKeyDown(key) || taken.some((action) => action.kind === "down" && action.key === key);
  return {
    outline: session.catalogue(),
    tuned: isLive && !inPast ? session.movedTunables : null,
    hints: session.hints(),
    topKind: session.top.kind,
    steers: listeningOf(session).steers,
    replayedKeys: inPast || bot !== null ? DECK_KEYS.filter(worked) : [],
    bot,
    inPast,
    onOldCode: run.onOldCode,
    hasNewStart: run.hasNewStart,
    error: session.error,
    refusal,
    stop: run.debugger.stop,
    armed: run.debugger.armed,
  };
}

/** Remembers what the page has been told, so as to tell it only what has changed. */
export class Updates {
  spareFrame: Uint8Array<ArrayBuffer> | undefined;
  private readonly told = new Map<string, string>();
  private readonly input = new InputFeed();
  private frame: Uint8Array | undefined;

  of(run: LiveRun, refusal: RunError | null, sound: readonly Int16Array[] = []): Update {
    const { session, timeline } = run;
    const status = Object.entries(statusOf(run, refusal)).filter(([field, value]) => this.isNews(field, value));
    const overlay = session.overlay();
    const frame = this.newFrame(session.display.frame.packed());
    const tick = timeline.cursor + (run.debugger.holdsTick ? 1 : 0);
    const update = {
      clock: { tick, first: Math.max(0, timeline.first), end: timeline.tape.end },
      status: Object.fromEntries(status),
      frame,
      overlay: this.isNews("overlay", overlay) ? overlay : undefined,
      sound,
      log: run.takeLog(),
      input: this.input.next(run),
    };
    return transfer(update, frame ? [frame.buffer] : []);
  }

  private isNews(name: string, value: unknown): boolean {
    const text = JSON.stringify(value);
    if (this.told.get(name) === text) return false;
    this.told.set(name, text);
    return true;
  }

  /** The framebuffer gives the same array for as long as no pixel changes. */
  private newFrame(packed: Uint8Array): Uint8Array<ArrayBuffer> | undefined {
    if (packed === this.frame) return undefined;
    this.frame = packed;
    const copy = this.spareFrame ?? new Uint8Array(PACKED_BYTES);
    this.spareFrame = undefined;
    copy.set(packed);
    return copy;
  }
}
