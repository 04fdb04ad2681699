import { expect, test } from "vitest";
import { advance, hashOf, start } from "../timeline/testing/runs.ts";
import { drawnBy, valueRows } from "./index.ts";

const PICTURE = `(defsprite slab (box 1 1)) (defsprite dot (frame "#"))
(defsurface s experience
  (on-draw ()
    (draw-sprite 'slab 0 0 'size (vec 400 50))
    (with-camera -100 0
      (let side 40)
      (with-clip 0 0 20 50
        (draw-sprite 'dot 0 0 'size side 'ink 'xor)))
    (draw-sprite 'dot 200 20 'size 20 'angle 1 'align 'center 'shade 0)
    (draw-sprite (make-sprite '(polygon 0 0 40 0 0 40)) 300 0 'ink 'black)))
(push-surface 's)`;

test("a pixel leads to the call that drew it, in any ink, at any angle and through a clip", () => {
  const run = advance(start(PICTURE), 9);
  const lineAt = (x) => drawnBy(run, x, 28)?.calls[0].span.line;
  expect([50, 110, 130, 200, 305, 335].map(lineAt)).toEqual([4, 8, 4, 9, 10, 4]);
});

test("a breakpoint under a clip and a camera sees the variables, and the frame is then drawn as ever", () => {
  const run = advance(start(PICTURE), 9);
  run.debugger.breakpoints = [{ file: "src/main.lsp", line: 8 }];
  advance(run, 1);
  expect(run.debugger.stop?.calls[0].span.line).toBe(8);
  const { rows } = valueRows(run, { root: { kind: "locals", frame: 0 }, steps: [] }, 9);
  expect(rows.map(({ label, text }) => `${label} ${text}`)).toEqual(["side 40"]);
  run.debugger.breakpoints = [];
  run.debugger.move("continue");
  expect(hashOf(advance(run, 12 - run.timeline.cursor))).toBe(hashOf(advance(start(PICTURE), 12)));
});
