import { existsSync, mkdirSync, writeFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { pathToFileURL } from "node:url";
import { expect, type Page } from "@playwright/test";
import { amberdeck, report } from "./deck.ts";
import { test as base } from "./jitter.ts";

export const TITLE = "</title></script><img src=x onerror=alert(1)> é λ “🎮”";

const GAME = `(defoutcome won (field note string)
  (commit (o) (add-credits 5) (save-value 'wins (+ 1 (saved-value 'wins 0)))))
(define x 0)
(defn flag (name) (if (held? name) 1 0))
(defsurface game experience (outcome won)
  (control left "LEFT" PAD-4) (control right "RIGHT" PAD-6) (control done "DONE" EVAL) (control jump "JUMP" CAR)
  (on-enter (args) (set x (rand-int 100)) (psg-tone 0 440 15))
  (on-tick ()
    (when (held? 'right) (set x (+ x 1)) (metric 'right 1))
    (metric 'held (+ (* 100 (flag 'left)) (* 10 (flag 'right)) (flag 'jump)))
    (metric 'pointer (pointer-x)) (metric 'dx (pointer-dx)) (metric 'dy (pointer-dy))
    (when (pressed? 'done) (resolve 'note "</script><b>é")))
  (on-draw () (draw-text "é λ" x 100 'scale 4) (debug-rect 0 0 99 99)))
(defscenario first (surface game) (seeds 4 9))
(defscenario second (surface game) (seeds 7))
(defn cart-init () (print "wins" (saved-value 'wins 0)) (push-surface 'game))`;

interface Exporting {
  /** The folder of a small action game. A worker's tests share it, so one that needs another cart gives its own. */
  cart: string;
  /** Gives the file of the cart's page, as `export` makes it with some options. Each is made once, beside the cart. */
  pageFile: (options?: string) => Promise<string>;
  /** The options of the page that `open` opens. */
  exportOptions: string;
  /** Opens the cart's page from disk. */
  open: (query?: string) => Promise<void>;
}

/** A test that uses `open` fails if the page throws, breaks its policy or asks for anything. */
export const test = base.extend<Exporting>({
  exportOptions: ["", { option: true }],
  // biome-ignore lint/correctness/noEmptyPattern: Playwright reads a fixture's needs from this pattern
  cart: async ({}, use, { project, workerIndex }) => {
    const cart = join(project.outputDir, `exported-${workerIndex}`, "cart");
    mkdirSync(join(cart, "src"), { recursive: true });
    writeFileSync(join(cart, "cart.toml"), `[cart]\nname = "../a game"\ntitle = "${TITLE}"`);
    writeFileSync(join(cart, "src/main.lsp"), GAME);
    await use(cart);
  },
  pageFile: ({ cart }, use) =>
    use(async (options = "") => {
      const file = join(dirname(cart), `é λ 🎮${options}.html`);
      if (!existsSync(file)) await amberdeck("export", cart, ...options.split(" ").filter(Boolean), "-o", file);
      return file;
    }),
  open: async ({ page, pageFile, exportOptions }, use) => {
    const file = await pageFile(exportOptions);
    const faults: string[] = [];
    page.on("pageerror", (error) => faults.push(error.message));
    page.on("console", (message) => message.type() === "error" && faults.push(message.text()));
    page.on("request", (request) => request.isNavigationRequest() || faults.push(request.url()));
    await use(async (query = "") => {
      await page.goto(`${pathToFileURL(file)}?${query}`);
      await report(page);
    });
    expect(faults).toEqual([]);
  },
});

export const until = (page: Page) => expect.poll(() => report(page));

export async function downloaded(page: Page, action: () => Promise<unknown>) {
  const [download] = await Promise.all([page.waitForEvent("download"), action()]);
  return download;
}

export { expect };
