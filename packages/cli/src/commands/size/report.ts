import { placeText } from "@amberdeck/emulator/cart";
import { type ArtRow, type CartFit, DECK, type FitPlace, type ShareRow } from "@amberdeck/emulator/fit";
import { counted } from "@amberdeck/runtime/fault";
import { print, printMarked } from "../../terminal/print.ts";

const SHOWN_ROWS = 8;
const NAME_WIDTH = 30;

interface Row extends FitPlace {
  readonly name: string;
  readonly amount: number;
}

const figure = (n: number): string => n.toLocaleString("en");

function printRows(title: string, rows: readonly Row[], most: number): void {
  if (rows.length === 0) return;
  const left = rows.slice(most);
  const rest = { name: `${left.length} more`, amount: left.reduce((sum, { amount }) => sum + amount, 0) };
  const shown: readonly Row[] = left.length > 1 ? [...rows.slice(0, most), rest] : rows;
  print(`\n  ${title}`);
  for (const { name, amount, file, line = 1, column = 1 } of shown) {
    const place = file === undefined || file === name ? "" : placeText({ file, line, column });
    print(`  ${figure(amount).padStart(8)}  ${name.padEnd(NAME_WIDTH)}  ${place}`.trimEnd());
  }
}

function printPeak(noun: string, peak: number, limit: number, tick: number, run: string): void {
  const margin = peak > limit ? `${figure(peak - limit)} too many` : `${figure(limit - peak)} to spare`;
  print(`  ${noun} ${figure(peak)} of ${figure(limit)}, ${margin}${run && `, at tick ${tick} of ${run}`}`);
}

function artRows(art: readonly ArtRow[], unit: "cells" | "bytes"): Row[] {
  return art
    .filter((row) => row[unit] !== undefined)
    .map((row) => ({ ...row, name: `${row.kind} ${row.name}`, amount: row[unit] as number }))
    .sort((a, b) => b.amount - a.amount);
}

function printCart(cart: CartFit, most: number): void {
  const inCells = (rows: readonly ShareRow[]): Row[] => rows.map((row) => ({ ...row, amount: row.cells }));
  printMarked(cart.fits ? "green" : "red", cart.fits ? "Fits:" : "Does not fit:", cart.name);
  printPeak("Cells", cart.cells, DECK.cells, cart.cellsTick, cart.cellsRun);
  printPeak("Roots", cart.roots, DECK.roots, cart.rootsTick, cart.rootsRun);
  const language = { name: "the language itself", cells: cart.languageCells };
  const whole = [language, ...cart.files, ...cart.other].sort((a, b) => b.cells - a.cells);
  printRows("Cells by file", inCells(whole), most);
  printRows("Cells by definition", inCells(cart.definitions), most);
  printRows("Cells by global", inCells(cart.globals), most);
  const calls = cart.calls.map((call) => ({
    ...call,
    name: call.times > 1 ? `${call.name}, ${call.times} times` : call.name,
    amount: call.roots,
  }));
  printRows("Roots by call at the deepest point, outermost first", calls, Number.POSITIVE_INFINITY);
  printRows("Art and sound in the source, not counted above, in cells", artRows(cart.art, "cells"), most);
  printRows("Art from files, not counted above, in bytes", artRows(cart.art, "bytes"), most);
  print("");
}

export function printFit(
  carts: readonly CartFit[],
  { replays, games }: { replays: number; games: number },
  all: boolean,
): void {
  for (const cart of carts) printCart(cart, all ? Number.POSITIVE_INFINITY : SHOWN_ROWS);
  const played = [
    ...(replays > 0 ? [counted(replays, "replay")] : []),
    ...(games > 0 ? [counted(games, "bot game")] : []),
  ];
  print(
    played.length > 0
      ? `Measured over ${played.join(" and ")}.`
      : "Only the cart's start was measured, since it has no replays. Record one, or give --games.",
  );
  print("The deck's firmware is not public, so what its own verbs take is unknown and is not counted.");
  if (carts.some(({ fits }) => !fits))
    print(`The manual's page "Fitting the deck" (fit.md) tells how to cut cells and roots.`);
}
