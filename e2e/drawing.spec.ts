import { mkdirSync, writeFileSync } from "node:fs";
import { aseprite, cel, layer, slice, tags } from "../packages/emulator/src/cart/testing/aseprite.ts";
import { amberdeck, report, step } from "./support/deck.ts";
import { expect, test as exporting } from "./support/exported.ts";

const WHITE = [255, 255, 255, 255];
const SOURCE = `(deffont marks bat "ab")
(defsurface s experience
  (on-draw ()
    (with-clip 0 0 300 300
      (draw-sprite 'bat 200 200 'play 'fly 'part 'wing 'size (vec 150 90) 'angle (/ (ticks) 7) 'shade 0.6))
    (draw-sprite (make-sprite '(ring 9 2)) 500 200 'size (vec 300 90) 'angle (ticks) 'ink 'xor)
    (draw-text "abba" 9 9 'font 'marks 'scale 9 'outline t)))
(defn cart-init () (push-surface 's))`;

const test = exporting.extend({
  // biome-ignore lint/correctness/noEmptyPattern: Playwright reads a fixture's needs from this pattern
  cart: async ({}, use, info) => {
    const cart = info.outputPath("cart");
    mkdirSync(`${cart}/src`, { recursive: true });
    const first = [layer("a"), tags(["fly", 0, 1, 1]), slice("wing", [0, 0, 0, 2, 1]), cel(0, [[WHITE]])];
    writeFileSync(
      `${cart}/bat.ase`,
      aseprite(3, 1, [first, [cel(0, [[WHITE, WHITE]], { x: 1 })]], { durations: [50, 150] }),
    );
    writeFileSync(`${cart}/cart.toml`, '[cart]\nname = "bat"\n[sprites]\nbat = "bat.ase"');
    writeFileSync(`${cart}/src/main.lsp`, SOURCE);
    await use(cart);
  },
});

test("an exported page has an Aseprite file's tags and slices, and draws what the command line does", async ({
  page,
  cart,
  open,
}) => {
  await open("paused");
  await step(page, 11);
  const { frame } = JSON.parse(await amberdeck("run", cart, "--ticks", "11", "--json"));
  expect(await report(page)).toMatchObject({ error: null, frame });
});
