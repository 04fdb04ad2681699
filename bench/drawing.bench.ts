// Drawing as a cart does it, through the verbs: how long an endless loop of each call runs, and what a frame allocates.
import { getHeapStatistics } from "node:v8";
import { readCart } from "@amberdeck/emulator/cart";
import { Session } from "@amberdeck/emulator/session";

const WARM_UP_FRAMES = 300;
const COUNTED_FRAMES = 20;
const CALLS_A_FRAME = 100;

const rows = (width: number, height: number, pixelAt: (x: number, y: number) => string): string =>
  Array.from({ length: height }, (_, y) => `"${Array.from({ length: width }, (_, x) => pixelAt(x, y)).join("")}"`).join(
    " ",
  );
const lace = (x: number, y: number): string => "#.o."[(Math.imul(x * 31 + y, 0x9e3779b1) >>> 13) & 3];

const SETUP = `
  (defsprite dot (box 1 1))
  (defsprite hoop (ring 20 2))
  (defsprite comb (polygon (map (fn (i) (vec (* i 2) (* 584 (mod i 2)))) (range 0 500))))
  (defsprite letters (frame ${rows(16, 16, lace)}))
  (deffont own letters "W")
  (defsprite thread (box 1 584))
  (defsprite small (frame ${rows(16, 16, lace)}))
  (defsprite lace (frame ${rows(128, 128, lace)}))
  (defsprite huge (frame ${rows(1024, 584, lace)}))
  (defmap fine (tile-size 1 1) (tile "#" dot) (rows ${rows(400, 300, () => "#")}))
  (defmap coarse (tile-size 16 16) (tile "#" small) (rows ${rows(66, 38, () => "#")}))
  (let line (string-repeat "W" 128))
  (let page (string-repeat (str line "\\n") 73))
  (let breaks (string-repeat "\\n" 5000))
  (let shaded (string-repeat "▒" 128))
  (let accents (string-repeat "é" 4000))
  (let n 0)`;

const PIXEL_CALLS = [
  "(draw-sprite 'dot 5.5 7.25 'frame 0.5 'align 'center)",
  "(draw-sprite 'thread 5 0 'flip 'x 'fade 0.5)",
  "(draw-sprite 'thread 5 0)",
  "(draw-sprite 'small 3 5)",
  "(draw-sprite 'lace 3 5)",
  "(draw-sprite 'lace -3 5 'scale 2 'flip 'x)",
  "(draw-sprite 'lace -3 5 'scale 16)",
  "(draw-sprite 'huge 1 0)",
  "(draw-sprite 'huge 1 0 'fade 0.5)",
  "(draw-sprite 'huge 1 0 'flip 'xy 'invert t)",
  "(draw-sprite 'dot 5 7 'angle 1)",
  "(draw-sprite 'small 50 50 'angle 1 'scale 1.5)",
  "(draw-sprite 'small 5 0 'part '(3 0 1 16) 'size (vec 1 584) 'shade 0.5)",
  "(draw-sprite 'lace 512 292 'angle 1 'scale 12 'align 'center 'ink 'xor)",
  "(draw-sprite 'lace 0 0 'angle 0.5 'size (vec 1200 1))",
  "(draw-sprite 'huge 0 0 'size (vec 1000 584) 'ink 'xor)",
  "(draw-sprite 'hoop 0 0 'size 584 'ink 'xor)",
  "(draw-sprite 'hoop 9 9 'size 3 'angle 1)",
  "(draw-sprite 'comb 0 0)",
  "(draw-sprite (make-sprite '(polygon 0 0 40 0 0 30)) 0 0)",
  "(make-sprite '(disc 200))",
  "(make-sprite '(frame \"#\") '(animation a) '(slice b 0 0 1 1))",
  "(with-clip 0 0 9 9 (with-camera 1 1 nil))",
  "(draw-text page 0 0 'outline t 'ink 'xor)",
  "(draw-text page 0 0 'font 'own 'width 1)",
  "(wrap-text accents 1)",
  "(pad-text-left shaded 200)",
  "(draw-text \"SCORE\" 5.5 7.25 'scale 2 'align 'top)",
  "(draw-text page 0 0)",
  "(draw-text page 0 0 'fade 0.5)",
  "(draw-text page -3 0 'scale 2 'fade 0.5)",
  "(draw-text page 0 0 'scale 16 'invert t)",
  "(draw-text breaks 0 0 'align 'center)",
  "(text-width breaks)",
  "(draw-text shaded 0 0)",
  "(draw-text accents 0 0)",
  '(draw-text (str "é" (set n (mod (+ n 1) 1e6))) 0 0)',
  "(draw-map 'fine 0 0)",
  "(draw-map 'coarse -3 -5)",
  "(draw-link 0.5 0.5 1023.5 583.5 'style 'dotted 'phase 0.5)",
  "(draw-link 0 0 1023 583)",
  "(draw-link 0 0 1023 583 'style 'dashed 'phase 1e30)",
  "(draw-link 0 0 1023 583 'weight 64)",
  '(draw-panel 0.5 0.5 1000 584 "VAULT")',
  "(draw-panel 0 0 12 584)",
  "(draw-gauge 1.5 1.5 250 580 0.9)",
  "(cell-print 0 1 1 0 line)",
  "(cell-print-big -1 1 0 1 line 16)",
  "(cell-clear-cart-region)",
  "(half-block-rect 1 0 127 146 t)",
];
const MODE_CALLS = [
  "(cell-print 0 1 1 0 shaded)",
  "(cell-print-big 0 1 1 0 line 16)",
  "(half-block-rect 0 0 128 146 t)",
];

async function sessionFor(kind: string, drawing: string): Promise<Session> {
  const source = `${SETUP} (defsurface s ${kind} (on-draw () (when (> (ticks) 0) ${drawing})) (on-enter (args) (redraw)))
    (deftask again (every 1) (redraw))
    (defn cart-init () (start-task 'again) (push-surface 's))`;
  const files = { "cart.toml": '[cart]\nname = "drawing"\n', "src/main.lsp": source };
  const encoder = new TextEncoder();
  const session = new Session(
    await readCart(new Map(Object.entries(files).map(([path, text]) => [path, encoder.encode(text)]))),
  );
  const { error } = session.start();
  if (error) throw new Error(error.message);
  return session;
}

async function secondsToStop(kind: string, call: string): Promise<number> {
  const session = await sessionFor(kind, `(while t ${call})`);
  const start = process.cpuUsage();
  const { error } = session.tick();
  const { user, system } = process.cpuUsage(start);
  if (!error?.message.includes("budget")) throw new Error(`${call} ended in ${error?.message}`);
  return (user + system) / 1e6;
}

/** The least growth of the heap in a frame. A collection can only fall in some of them, and shows as no growth. */
async function bytesAFrame(kind: string, drawing: string): Promise<number> {
  const session = await sessionFor(kind, drawing);
  for (let frame = 0; frame < WARM_UP_FRAMES; frame++) session.tick();
  const growths = Array.from({ length: COUNTED_FRAMES }, () => {
    const before = getHeapStatistics().used_heap_size;
    session.tick();
    return getHeapStatistics().used_heap_size - before;
  });
  return Math.min(...growths.filter((growth) => growth > 0));
}

console.log("| Drawn until the budget stops it | Surface | Seconds |\n|---|---|---|");
for (const [kind, calls] of [
  ["tactical", PIXEL_CALLS],
  ["mode", MODE_CALLS],
] as const) {
  for (const call of calls) console.log(`| \`${call}\` | ${kind} | ${(await secondsToStop(kind, call)).toFixed(2)} |`);
}

console.log("\n| Drawn | Bytes allocated a call |\n|---|---|");
for (const call of [
  "(draw-sprite 'small 5.5 7.25 'frame 0.5 'align 'center 'fade 0.25)",
  "(draw-sprite 'small 50.5 70.25 'angle 0.5 'scale 1.5 'part '(1 1 9 9))",
  "(draw-text \"SCORE\" 5.5 7.25 'scale 2 'align 'top)",
  '(draw-text "←→ café" 5 7)',
  "(draw-map 'coarse 1000.5 570.5)",
  "(draw-link 0.5 0.5 20.5 9.5 'style 'dotted 'phase 0.5)",
  '(draw-panel 0.5 0.5 100 30 "VAULT")',
  "(draw-gauge 1.5 1.5 25 8 0.9)",
  '(cell-print 0 1 1 0 "SCORE")',
]) {
  const bytes = (count: number): Promise<number> => bytesAFrame("tactical", `(dotimes (_ ${count}) ${call})`);
  // The difference leaves out the tick's own records.
  const more = (await bytes(2 * CALLS_A_FRAME)) - (await bytes(CALLS_A_FRAME));
  console.log(`| \`${call}\` | ${Math.max(0, more / CALLS_A_FRAME).toFixed(0)} |`);
}
