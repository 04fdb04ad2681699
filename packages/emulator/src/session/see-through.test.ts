import { CONTENT_TOP, SCREEN_WIDTH } from "@amberdeck/runtime/display";
import { describe, expect, it } from "vitest";
import { Timeline } from "../timeline/index.ts";
import { Session, tap } from "./index.ts";
import { cartOf, play, press, run, usingCarts } from "./testing/play.ts";

const GAME = `(defsprite slab (box 40 40))
  (let x 0)
  (defsurface game experience
    (control menu "MENU" INFO) (control away "AWAY" CAR)
    (on-tick ()
      (set x (+ x 40))
      (when (pressed? 'menu) (push-surface 'menu))
      (when (pressed? 'away) (push-surface 'opaque nil (fn (o) (push-surface 'menu)))))
    (on-draw () (print 'drawn) (draw-sprite 'slab x 0))
    (on-hud () (draw-sprite 'slab 0 500)))
  (defsurface opaque tactical (command BACK "BACK" (pop-surface)))
  (let at 0)
  (defsurface menu tactical
    (see-through)
    (command PAD-6 "MOVE" (set at (+ at 100)))
    (command INFO "MORE" (push-surface 'note))
    (command BACK "BACK" (pop-surface))
    (on-draw () (draw-sprite 'slab at 200)))
  (defsurface note mode (see-through) (on-draw () (cell-print 0 63 1 0 "  ")))
  (defn cart-init () (push-surface 'game))`;

const isLit = (session, x, y) => session.display.frame.pixels[(y + CONTENT_TOP) * SCREEN_WIDTH + x] !== 0;
/** The left edges of the slabs in the row at `y`. */
const slabsAt = (session, y) =>
  [...Array(SCREEN_WIDTH).keys()].filter((x) => isLit(session, x, y) && (x === 0 || !isLit(session, x - 1, y)));
const after = (session, ...keys) => keys.reduce((_, key) => run(session, 6, ...tap(key)), session);
const opened = (source = GAME) => after(run(play(source), 3), "INFO");

describe("a see-through surface", () => {
  it("lies over the last picture of the one beneath, which is not drawn again, and leaves no trail", () => {
    const session = after(opened(), "PAD-6");
    expect([0, 200, 500].map((y) => slabsAt(session, y))).toEqual([[120], [100], [0]]);
    expect(session.report().log).toHaveLength(4);
  });

  it("lies over another, and hides only the cells that it has written", () => {
    const session = after(opened(), "INFO");
    expect([0, 200, 500, 510].map((y) => slabsAt(session, y))).toEqual([[120], [0], [16], [0]]);
  });

  it("has the picture from before an opaque surface came and went", () => {
    expect(slabsAt(after(run(play(GAME), 3), "CAR", "BACK"), 0)).toEqual([120]);
  });

  it("keeps neither a transition nor the pause menu in that picture", () => {
    const source = `${GAME} (after 2 (fn () (push-surface 'menu))) (after 3 (fn () (push-surface 'note)))`;
    const calm = run(play(source.replaceAll("(see-through)", "(see-through) (transition none)")), 12);
    expect(run(play(source), 12).display.hash()).toBe(calm.display.hash());
    expect(slabsAt(after(opened(), "SYS", "SYS", "PAD-6"), 290)).toEqual([]);
  });

  it.each([true, false])("has a surface that never drew drawn once, with painting %s", (painting) => {
    const session = after(
      play(GAME.replace("(on-tick", "(on-enter () (push-surface 'menu)) (on-tick"), { painting }),
      "PAD-6",
    );
    expect([session.report().log, slabsAt(session, 0)]).toEqual([["drawn"], painting ? [0] : []]);
  });

  it("lies over a surface of another cart", () => {
    const over = cartOf(`(defsurface over mode (offer) (see-through))`, "over");
    const source = GAME.replace("(on-tick", "(on-enter () (push-surface 'ui/over)) (on-tick");
    const session = new Session(usingCarts(source, { ui: over }));
    session.start();
    expect([session.top.name, slabsAt(session, 500)]).toEqual(["ui/over", [0]]);
  });

  it("keeps the picture through a restore, a reload, and painting off and on", () => {
    const session = opened();
    const snapshot = session.snapshot();
    after(session, "BACK", "INFO");
    snapshot.restore();
    session.reload(cartOf(GAME.replace("at 200", "at 300")));
    session.setPainting(false);
    press(session, "PAD-6");
    session.setPainting(true);
    press(session, "PAD-6");
    expect([0, 200, 300].map((y) => slabsAt(session, y))).toEqual([[120], [], [200]]);
  });

  it("shows the picture as soon as an edit makes it see-through", () => {
    const session = opened(GAME.replace("(see-through)", ""));
    expect(slabsAt(session, 0)).toEqual([]);
    session.reload(cartOf(GAME));
    expect(slabsAt(session, 0)).toEqual([120]);
  });

  it("has the same frames after a seek from any tick to any other", () => {
    const keys = { 4: "CAR", 12: "BACK", 18: "PAD-6", 23: "BACK", 30: "INFO", 36: "PAD-6", 38: "INFO" };
    const input = Array.from({ length: 44 }, (_, i) => (keys[i] ? tap(keys[i]) : []));
    const timeline = new Timeline(cartOf(GAME.replace("(+ x 40)", "(+ x 4)")), {}, { input });
    const hashes = [timeline.session.display.hash()];
    while (timeline.forward()) hashes.push(timeline.session.display.hash());
    for (const tick of [19, 37, 10, 44, 2, 39]) {
      timeline.seek(tick);
      const seen = [timeline.session.display.hash()];
      while (seen.length < 12 && timeline.forward()) seen.push(timeline.session.display.hash());
      expect(seen).toEqual(hashes.slice(tick, tick + 12));
    }
  });
});
