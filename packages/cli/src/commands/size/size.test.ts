import { describe, expect, it } from "vitest";
import { scratch } from "../../testing/cli.ts";

const CART = {
  "c/cart.toml": '[cart]\nname = "hoard"\n',
  "c/src/main.lsp": `(let pile nil)
(defn on-key (key) (set pile (range 0 (if (is key 'CAR) 100 6000))))
(defbot greedy (surface) 'CDR)`,
  "c/replays/small.replay": "(replay 1)\n(at 3 (tap CAR))",
  "large.replay": "(replay 1)\n(at 7 (tap CDR))",
};

describe("amberdeck size", () => {
  it("plays the cart's replays, and says that it fits", async () => {
    const { status, stdout } = await scratch(CART).run("size", "c");
    expect(status).toBe(0);
    expect(stdout).toMatch(/^Fits: hoard\n {2}Cells 5,\d+ of 16,233, .* at tick 3 of replays\/small\.replay\n/);
    expect(stdout).toMatch(/203 {2}pile +src\/main\.lsp:1:1.*firmware is not public/s);
  });

  it.each([
    [["--replay", "large.replay"], { cellsTick: 7, cellsRun: "large.replay" }],
    [["--games", "2", "--bot", "greedy", "--max-ticks", "3"], { cellsTick: 2, cellsRun: "greedy's game with seed 1" }],
  ])("exits 1 for a cart that does not fit with %j", async (options, peak) => {
    const { status, stdout } = await scratch(CART).run("size", "c", "--json", ...options);
    expect(status).toBe(1);
    expect(JSON.parse(stdout).carts).toMatchObject([{ name: "hoard", fits: false, ...peak }]);
  });

  it("does not pass a cart whose run an error cut short", async () => {
    const { status, stderr } = await scratch({ "a.lsp": "(defn cart-init () (car 5))" }).run("size", "a.lsp");
    expect(status).toBe(1);
    expect(stderr).toMatch(/^a\.lsp:1:20: expected pair.*measured only that far/s);
  });
});
