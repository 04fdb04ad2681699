// The explorer beside random play, in ticks. All of it takes about an hour of one core.
// EXPLORE picks some of the parts small, shipped, boards and faults. PLAYERS picks explorer or random.
// ROWS, such as 0-9, picks some rows of each table, so that several processes can share the work.
import { readdirSync, readFileSync } from "node:fs";
import { bareCart, type Cart } from "@amberdeck/emulator/cart";
import { type Exploration, explore, Scout, USUAL_TICKS, WIN } from "@amberdeck/lab/explore";
import { isWon } from "@amberdeck/lab/playtest";
import { cartIn } from "./cart-in.ts";
import { FAULTS, type Fault } from "./explore/faults.ts";
import { playRandomly } from "./explore/random-play.ts";

const FIXTURES = "packages/lab/src/explore/fixtures";
const SHIPPED = ["mode", "tactical", "experience", "break-in", "ice-board", "ice-drone", "icebreaker", "tiers"];
const BOARD_TICKS = 200_000;
/** The search was tuned on other seeds. */
const FIRST_BOARD = 1001;
const BOARDS = 100;

const { EXPLORE = "small,shipped,boards,faults", PLAYERS = "explorer,random", ROWS = "0-Infinity" } = process.env;
const [firstRow, lastRow] = ROWS.split("-").map(Number);

function chosen<T>(part: string, header: string, rows: readonly T[]): T[] {
  if (!EXPLORE.includes(part)) return [];
  console.log(`\n| ${header} | Explorer: ticks | Random: ticks |\n|---|---|---|`);
  return rows.slice(firstRow, lastRow + 1);
}

/** A cell for a player: empty if it was not asked, and otherwise its ticks. */
function cell(player: string, ticks: number | undefined): string {
  return PLAYERS.includes(player) ? (ticks?.toLocaleString("en") ?? "not found") : "";
}

function printRow(name: string, explored: number | undefined, random: number | undefined): void {
  console.log(`| ${name} | ${cell("explorer", explored)} | ${cell("random", random)} |`);
}

/** Cutting replays down changes nothing in a search, so the benchmark spares that time for all but errors. */
class HastyScout extends Scout {
  override proveLead(...[lead, ticks, draws]: Parameters<Scout["proveLead"]>): ReturnType<Scout["proveLead"]> {
    return super.proveLead(lead, lead.target.kind === "error" ? ticks : 0, draws);
  }
}

async function seekWin(name: string, cart: Cart, seed: number, ticks: number): Promise<void> {
  const plan = { setup: { seed }, ticks, finds: [WIN], findsOnly: true };
  const explored = PLAYERS.includes("explorer") ? await explore([new HastyScout(cart)], plan) : undefined;
  const budget = PLAYERS.includes("random") ? ticks : 0;
  const random = playRandomly(cart, { seed, budget, draws: false }, (_, game) => !!game && isWon(game));
  printRow(name, explored?.found.length ? explored.ticks : undefined, random);
}

function rewritten(cart: Cart, rewrite: (text: string, path: string) => string): Cart {
  const sources = cart.sources.map(({ path, bytes }) => {
    return { path, bytes: new TextEncoder().encode(rewrite(new TextDecoder().decode(bytes), path)) };
  });
  return { ...cart, sources };
}

/** The cart and those that it uses, with each `defsearch` quoted so that the search gets no help. */
function withoutHints(cart: Cart): Cart {
  const uses = new Map([...cart.uses].map(([alias, used]) => [alias, withoutHints(used)]));
  return { ...rewritten(cart, (text) => text.replaceAll(/^\(defsearch /gm, "'$&")), uses };
}

async function shipped(name: string): Promise<Cart> {
  return withoutHints(await cartIn(`public/carts/${name}`));
}

function planted(cart: Cart, { file, after, when }: Fault, does: string): Cart {
  return rewritten(cart, (text, path) => {
    if (path !== file) return text;
    if (!text.includes(after)) throw new Error(`${file} no longer has ${after}`);
    return text.replace(after, () => `${after} (when ${when} ${does})`);
  });
}

/** Explores as the command does by default, up to the first error. */
function firstError(cart: Cart): Promise<Exploration> {
  let cancel = (): void => {};
  const cancelled = new Promise<void>((resolve) => {
    cancel = resolve;
  });
  const onProgress = ({ errors }: Exploration): void => void (errors.length > 0 && cancel());
  return explore([new HastyScout(cart)], { setup: {}, ticks: USUAL_TICKS }, { cancelled, onProgress });
}

/** Random play is the same until it meets a fault, so one run with a print in the place of each measures them all. */
function meetRandomly(cart: Cart, faults: readonly Fault[]): Map<string, number> {
  const met = new Map<string, number>();
  const marked = faults.reduce((each, fault) => planted(each, fault, `(print "${fault.kind}")`), cart);
  playRandomly(marked, { seed: 1, budget: USUAL_TICKS, draws: true }, ({ log }, _, spent) => {
    for (const line of log) if (!met.has(line)) met.set(line, spent);
    return met.size === faults.length;
  });
  return met;
}

for (const file of chosen("small", "Small game", readdirSync(FIXTURES))) {
  await seekWin(file, bareCart(file, [{ path: file, bytes: readFileSync(`${FIXTURES}/${file}`) }]), 1, USUAL_TICKS);
}

for (const name of chosen("shipped", "Shipped game", SHIPPED)) {
  await seekWin(name, await shipped(name), 1, USUAL_TICKS);
}

const seeds = Array.from({ length: BOARDS }, (_, i) => FIRST_BOARD + i);
const board = await shipped("ice-board");
for (const seed of chosen("boards", "ICE board", seeds)) await seekWin(`seed ${seed}`, board, seed, BOARD_TICKS);

const faults = chosen("faults", "Fault", FAULTS);
for (const name of new Set(faults.map(({ cart }) => cart))) {
  const cart = await shipped(name);
  const own = faults.filter((fault) => fault.cart === name);
  const met = PLAYERS.includes("random") ? meetRandomly(cart, own) : undefined;
  for (const fault of own) {
    const explored = PLAYERS.includes("explorer") ? await firstError(planted(cart, fault, fault.does)) : undefined;
    const found = explored?.errors.at(0);
    const title = `${name}: ${fault.kind}${found ? ` (${found.inputs} inputs to "${found.error.message}")` : ""}`;
    printRow(title, found && explored?.ticks, met?.get(fault.kind));
  }
}
