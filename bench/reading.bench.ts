// What it costs to open a zip of many files, and to read a cart again after an edit to its code.
import { gatherCarts, packZip, readCart, unpackZip } from "@amberdeck/emulator/cart";
import { filesAround } from "./cart-in.ts";

const FOLDER = "public/carts/tiers";

/** The least CPU time of five runs, in milliseconds. */
async function cost(work: () => Promise<unknown>): Promise<number> {
  let least = Number.POSITIVE_INFINITY;
  for (let round = 0; round < 5; round++) {
    const start = process.cpuUsage();
    await work();
    const { user, system } = process.cpuUsage(start);
    least = Math.min(least, (user + system) / 1000);
  }
  return least;
}

function compare(what: string, time: number, against: string, base: number): void {
  console.log(`${what}: ${time.toFixed(1)} ms, ${(time / base).toFixed(2)} times ${against}`);
}

const many = new Map(Array.from({ length: 9000 }, (_, n) => [`notes/${n}.txt`, new TextEncoder().encode(`note ${n}`)]));
const zip = await packZip(many);
compare("Unpacking 9,000 files", await cost(() => unpackZip(zip)), "packing them", await cost(() => packZip(many)));

const files = await gatherCarts(filesAround(FOLDER));
const copied = () => new Map([...files].map(([path, bytes]) => [path, Uint8Array.from(bytes)]));
const edited = () => new Map(files).set("src/main.lsp", Buffer.from(";; edited"));
compare(
  "Reading tiers after an edit",
  await cost(() => readCart(edited())),
  "a first reading",
  await cost(() => readCart(copied())),
);
