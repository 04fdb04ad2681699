import { mkdirSync, writeFileSync } from "node:fs";
import { aseprite, cel, layer, slice, tags } from "../packages/emulator/src/cart/testing/aseprite.ts";
import { bmp } from "../packages/emulator/src/cart/testing/bmp.ts";
import { gif } from "../packages/emulator/src/cart/testing/gif.ts";
import { amberdeck, report, step } from "./support/deck.ts";
import { expect, test as exporting } from "./support/exported.ts";
import { test as inIde } from "./support/index.ts";

const WHITE = [255, 255, 255, 255];
const SOURCE = `(deffont marks bat "ab")
(defsurface s experience
  (on-draw ()
    (draw-map 'cave 0 0)
    (draw-text (get 'title (map-properties 'cave)) 600 9)
    (with-clip 0 0 300 300
      (draw-sprite 'bat 200 200 'play 'fly 'part 'wing 'size (vec 150 90) 'angle (/ (ticks) 7) 'shade 0.6))
    (draw-sprite (make-sprite '(ring 9 2)) 500 200 'size (vec 300 90) 'angle (ticks) 'ink 'xor)
    (draw-text "abba" 9 9 'font 'marks 'scale 9 'outline t)))
(defn cart-init () (push-surface 's))`;

const MAP = `<map width="1" height="1" tilewidth="3" tileheight="1"><properties><property name="title" value="CAVE"/></properties>
  <imagelayer offsety="120"><image source="sky.bmp"/></imagelayer><imagelayer offsety="124"><image source="sea.gif"/></imagelayer>
  <objectgroup><object template="parts/roost.tx" x="40" y="90" rotation="20"/></objectgroup></map>`;
const FILES = {
  "cart.toml": `[cart]\nname = "bat"\n[sprites]\nbat = "bat.ase"
[maps]\ncave = { file = "cave.tmx", scale = 4, draw-objects = true }`,
  "src/main.lsp": SOURCE,
  "bat.ase": aseprite(
    3,
    1,
    [
      [layer("a"), tags(["fly", 0, 1, 1]), slice("wing", [0, 0, 0, 2, 1]), cel(0, [[WHITE]])],
      [cel(0, [[WHITE, WHITE]], { x: 1 })],
    ],
    { durations: [50, 150] },
  ),
  "cave.tmx": MAP,
  "sky.bmp": bmp(32, [WHITE]),
  "sea.gif": gif([[1, 0, 1]]),
  "parts/roost.tx":
    '<template><tileset firstgid="1" source="set.xml"/><object gid="1" width="60" height="9"/></template>',
  "parts/set.xml": '<tileset tilewidth="3" tileheight="1"><image source="../bat.ase"/></tileset>',
};

const test = exporting.extend({
  // biome-ignore lint/correctness/noEmptyPattern: Playwright reads a fixture's needs from this pattern
  cart: async ({}, use, info) => {
    const cart = info.outputPath("cart");
    for (const folder of ["src", "parts"]) mkdirSync(`${cart}/${folder}`, { recursive: true });
    for (const [path, content] of Object.entries(FILES)) writeFileSync(`${cart}/${path}`, content);
    await use(cart);
  },
});

test("an exported page has Aseprite's tags and Tiled's templates, and draws what the command line does", async ({
  page,
  cart,
  open,
}) => {
  await open("paused");
  await step(page, 11);
  const { frame } = JSON.parse(await amberdeck("run", cart, "--ticks", "11", "--json"));
  expect(await report(page)).toMatchObject({ error: null, frame });
});

inIde("a link carries Aseprite's tags and Tiled's templates too", async ({ ide, page, context, devServer }) => {
  await ide.open({ files: FILES, query: "paused" });
  await step(page, 11);
  const { frame } = await report(page);
  await page.getByRole("button", { name: "Share" }).click();
  const { hash } = new URL(await page.getByRole("textbox", { name: "Link" }).inputValue());
  const friend = await context.newPage();
  await friend.goto(`${devServer.url}?paused${hash}`);
  await expect(friend).toHaveTitle(/^bat ·/);
  await step(friend, 11);
  expect(await report(friend)).toMatchObject({ error: null, frame });
});
