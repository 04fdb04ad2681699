// Brings out races. With `JITTER=200`, whatever a page does later, it does up to 200 ms later still.
import { test as base } from "@playwright/test";

const JITTER_MS = Number(process.env.JITTER ?? 0);

/** Runs in the page. It delays timers, animation frames, requests and messages to workers, each kind in its order. */
function delayEverything(most: number): void {
  const { setTimeout, clearTimeout, requestAnimationFrame, fetch } = window;
  // Most delays are short, so that a long one can be overtaken.
  const delay = () => Math.random() ** 3 * most;
  const inOrder = () => {
    let last = Promise.resolve();
    return (work: () => void) => {
      const due = new Promise((resolve) => setTimeout(resolve, delay()));
      last = Promise.all([last, due])
        .then(() => void work())
        .catch(reportError);
    };
  };

  const cancelled = new Set<number>();
  const timers = inOrder();
  window.setTimeout = (work, ms, ...values) => {
    const id = setTimeout(() => timers(() => cancelled.has(id) || work(...values)), ms);
    return id;
  };
  window.clearTimeout = (id) => {
    cancelled.add(id);
    clearTimeout(id);
  };

  let frame: Map<number, FrameRequestCallback> | undefined;
  let drawing = frame;
  let requests = 0;
  const draw = (now: number) => {
    [drawing, frame] = [frame, undefined];
    for (const work of drawing.values()) work(now);
  };
  window.requestAnimationFrame = (work) => {
    if (!frame) setTimeout(() => requestAnimationFrame(draw), delay());
    frame ??= new Map();
    frame.set(++requests, work);
    return requests;
  };
  window.cancelAnimationFrame = (id) => frame?.delete(id) || drawing?.delete(id);

  window.fetch = async (...request) => {
    const response = await fetch(...request);
    await new Promise((resolve) => setTimeout(resolve, delay()));
    return response;
  };

  window.Worker = class extends Worker {
    private readonly later = inOrder();

    postMessage(message, transfer) {
      const copy = structuredClone({ message, transfer }, { transfer });
      this.later(() => super.postMessage(copy.message, copy.transfer));
    }
  };
}

export const test = base.extend({
  context: async ({ context }, use, info) => {
    if (JITTER_MS > 0) {
      info.slow();
      await context.addInitScript(delayEverything, JITTER_MS);
      await context.route(/\/assets\//, (route) => {
        setTimeout(() => route.fallback().catch(() => {}), 2 * Math.random() * JITTER_MS);
      });
    }
    await use(context);
  },
});
