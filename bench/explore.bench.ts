// The explorer beside random play, in ticks. All of it takes about an hour of one core.
// EXPLORE picks some of the parts small, shipped, boards, faults and memory. PLAYERS picks explorer or random.
// ROWS, such as 0-9, picks some rows of each table, so that several processes can share the work.
import { readdirSync, readFileSync } from "node:fs";
import { setImmediate } from "node:timers/promises";
import { bareCart, type Cart } from "@amberdeck/emulator/cart";
import { type Exploration, explore, Scout, USUAL_TICKS, WIN } from "@amberdeck/lab/explore";
import { type Game, isWon } from "@amberdeck/lab/playtest";
import { cartIn } from "./cart-in.ts";
import { FAULTS, type Fault } from "./explore/faults.ts";
import { playRandomly } from "./explore/random-play.ts";

const FIXTURES = "packages/lab/src/explore/fixtures";
const SHIPPED = [
  ...["mode", "tactical", "experience", "break-in", "lockpick", "ice-board", "tiers"],
  ...["ice-drone", "lamplighter", "undercroft", "icebreaker"],
];
/** ICEBREAKER's tutorial is a mission too, so its row asks for the last goal of a real contract. */
const HEIST = { find: "goals.fetch.done", holdsIn: ({ values }: Game) => values["goals.fetch"] === "done" };
const ANY_WIN = { find: WIN, holdsIn: isWon };
const BOARD_TICKS = 200_000;
/** The search was tuned on other seeds. */
const FIRST_BOARD = 2001;
const BOARDS = 100;

const {
  EXPLORE = "small,shipped,boards,faults,memory",
  PLAYERS = "explorer,random",
  ROWS = "0-Infinity",
} = process.env;
const [firstRow, lastRow] = ROWS.split("-").map(Number);

function chosen<T>(part: string, header: string, rows: readonly T[]): T[] {
  if (!EXPLORE.includes(part)) return [];
  console.log(`\n| ${header} | Explorer: ticks | Inputs | Random: ticks |\n|---|---|---|---|`);
  return rows.slice(firstRow, lastRow + 1);
}

/** A cell for a player: empty if it was not asked, and otherwise its ticks. */
function cell(player: string, ticks: number | undefined): string {
  return PLAYERS.includes(player) ? (ticks?.toLocaleString("en") ?? "not found") : "";
}

function printRow(name: string, explored: { ticks: number; inputs: number } | undefined, random?: number): void {
  const cells = [name, cell("explorer", explored?.ticks), explored?.inputs ?? "", cell("random", random)];
  console.log(`| ${cells.join(" | ")} |`);
}

/** Cutting replays down changes nothing in a search, so the benchmark spares that time where it shows no length. */
class HastyScout extends Scout {
  override proveLead(...[lead, ticks, draws]: Parameters<Scout["proveLead"]>): ReturnType<Scout["proveLead"]> {
    return super.proveLead(lead, lead.target.kind === "error" ? ticks : 0, draws);
  }
}

async function seekWin(name: string, cart: Cart, seed: number, ticks: number): Promise<void> {
  const { find, holdsIn } = name === "icebreaker" ? HEIST : ANY_WIN;
  const plan = { setup: { seed }, ticks, finds: [find], findsOnly: true };
  const explored = PLAYERS.includes("explorer") ? await explore([new HastyScout(cart)], plan) : undefined;
  const budget = PLAYERS.includes("random") ? ticks : 0;
  const random = playRandomly(cart, { seed, budget, draws: () => false }, (_, game) => !!game && holdsIn(game));
  const proof = explored?.found.at(0);
  printRow(name, explored && proof && { ticks: explored.ticks, inputs: proof.inputs }, random);
  // What a WeakRef has pointed at is kept until the event loop turns, and a hundred searches would fill the heap.
  await setImmediate();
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

function fixture(file: string): Cart {
  return bareCart(file, [{ path: file, bytes: readFileSync(`${FIXTURES}/${file}`) }]);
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

/** Explores as the command does by default, until its first error has been cut down. */
async function firstError(cart: Cart): Promise<{ ticks: number; inputs: number; message: string } | undefined> {
  let cancel = (): void => {};
  let ticks: number | undefined;
  const cancelled = new Promise<void>((resolve) => {
    cancel = resolve;
  });
  const onProgress = (sofar: Exploration): void => {
    if (sofar.errors.length > 0) ticks ??= sofar.ticks;
    if (ticks !== undefined && sofar.ticks > ticks) cancel();
  };
  const { errors } = await explore(
    [new HastyScout(cart)],
    { setup: {}, ticks: USUAL_TICKS },
    { cancelled, onProgress },
  );
  return ticks === undefined ? undefined : { ticks, inputs: errors[0].inputs, message: errors[0].error.message };
}

/** Random play is the same until it meets a fault, so one run with a print in the place of each measures them all. */
function meetRandomly(cart: Cart, faults: readonly Fault[]): Map<string, number> {
  const met = new Map<string, number>();
  const marked = faults.reduce((each, fault) => planted(each, fault, `(print "${fault.kind}")`), cart);
  const draws = (): boolean => faults.some(({ kind }) => kind.includes("drawing") && !met.has(kind));
  playRandomly(marked, { seed: 1, budget: USUAL_TICKS, draws }, ({ log }, _, spent) => {
    for (const line of log) if (!met.has(line)) met.set(line, spent);
    return faults.every(({ kind }) => met.has(kind));
  });
  return met;
}

for (const file of chosen("small", "Small game", readdirSync(FIXTURES))) {
  await seekWin(file, fixture(file), 1, USUAL_TICKS);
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
    const found = PLAYERS.includes("explorer") ? await firstError(planted(cart, fault, fault.does)) : undefined;
    printRow(`${name}: ${fault.kind}${found ? ` (${found.message})` : ""}`, found, met?.get(fault.kind));
  }
}

if (EXPLORE.includes("memory")) {
  console.log("\n| Ticks searched | Live memory, in MB |\n|---|---|");
  let next = 50_000;
  const onProgress = ({ ticks }: Exploration): void => {
    if (ticks < next) return;
    globalThis.gc?.();
    console.log(`| ${next.toLocaleString("en")} | ${Math.round(process.memoryUsage().heapUsed / 1e6)} |`);
    next *= 2;
  };
  await explore([new HastyScout(fixture("lander.lsp"))], { setup: {}, ticks: 1_600_000 }, { onProgress });
}
