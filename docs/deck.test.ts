// Runs the examples of the pages on the deck, deck state, missions and using other carts.
import { expect, it } from "vitest";
import { readCart, seenFrom } from "../packages/emulator/src/cart/index.ts";
import { filesIn } from "../packages/emulator/src/cart/testing/files.ts";
import { Session, tap } from "../packages/emulator/src/session/index.ts";
import { look, play, run } from "../packages/emulator/src/session/testing/play.ts";
import { Workspace } from "../packages/workspace/src/index.ts";
import { blocks } from "./blocks.ts";

const bytes = (text) => new TextEncoder().encode(text);
const shipped = seenFrom("game", filesIn(new URL("../public/carts/", import.meta.url)));
const MANIFEST = '[cart]\nname = "game"\n[uses]\nlockpick = "../lockpick"\n';
const filesOf = (source) => new Map([...shipped, ["cart.toml", bytes(MANIFEST)], ["src/main.lsp", bytes(source)]]);

function after(session, ...keys) {
  for (const key of keys) run(session, 6, ...tap(key));
  expect(session.error).toBeNull();
  return session;
}

const examples = ["deck.md", "deck-state.md", "missions.md", "together.md"].map((page) => blocks(page, "lisp"));
const [[mine, street], [race], [job, hunt], [cellar]] = examples;

it.each(examples.flat())("the editor finds no mistake in example %#", (source) => {
  const workspace = new Workspace();
  workspace.update(filesOf(source));
  expect(workspace.diagnostics).toEqual([]);
});

it("the help opens over the mine, and closes", () => {
  const session = after(play(mine), "EVAL", "INFO", "EVAL");
  expect(look(session, "(list (current-surface) coins)")).toBe("(help 1)");
  expect(look(after(session, "BACK"), "(current-surface)")).toBe("mine");
});

it("the toss pays only when it is won", () => {
  const { outcomes, deck } = after(play(street), ...Array(20).fill("EVAL")).report();
  expect(outcomes).toHaveLength(10);
  expect(deck.credits).toBe(10 * outcomes.filter(({ value }) => value.result === "won").length);
});

it("the race keeps the best score", () => {
  const session = after(play(race), ...Array(9).fill("EVAL"));
  const scores = session.report().outcomes.map(({ value }) => value.score);
  expect(look(session, "(saved-value 'best)")).toBe(`${Math.max(...scores)}`);
});

it("the mission pays for a quick job, and nothing to one who gives up", () => {
  expect(after(play(job), "EVAL", "EVAL").deckState).toMatchObject({ credits: 300, reputation: 2 });
  expect(after(play(job), "BACK").deckState).toMatchObject({ credits: 0, reputation: 0 });
});

it("the guard finds a player who sits in the menu", () => {
  expect(look(run(play(hunt), 101), "(current-surface)")).toBe("caught");
});

it("the cellar pushes the lock of another cart", async () => {
  const session = new Session(await readCart(filesOf(cellar)));
  session.start();
  expect(look(after(session, "EVAL"), "(current-surface)")).toBe("lockpick/lock");
  expect(look(after(session, "BACK"), "(current-surface)")).toBe("cellar");
});
