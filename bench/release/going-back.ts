// Bundled against each version in turn, so it may use only what both have. Prints microseconds of processor time.
import { readdirSync, readFileSync, statSync } from "node:fs";
import { join } from "node:path";
import { readCart } from "@amberdeck/emulator/cart";
import { Session, tap } from "@amberdeck/emulator/session";

const ROUNDS = 5;
const SECONDS_A_ROUND = 0.3;

const [folder, ballast] = process.argv.slice(2);
const paths = readdirSync(folder, { recursive: true, encoding: "utf8" });
const files = paths.filter((path) => statSync(join(folder, path)).isFile());
const cart = await readCart(new Map(files.map((path) => [path, readFileSync(join(folder, path))])));
const init = `(let ballast (range 0 ${ballast}))`;
const session = new Session(cart, { init, surface: { name: "ice-board" }, painting: false });
session.start();
for (let tick = 0; tick < 40; tick++) session.tick();

function microseconds(): number {
  const { user, system } = process.cpuUsage();
  return user + system;
}

let best = Number.POSITIVE_INFINITY;
for (let round = 0; round <= ROUNDS; round++) {
  const began = microseconds();
  let count = 0;
  for (; microseconds() - began < SECONDS_A_ROUND * 1e6; count++) {
    const snapshot = session.snapshot();
    if (session.tick(tap("CAR")).steps === 0) throw new Error("the move did nothing");
    snapshot.restore();
    snapshot.release?.();
  }
  if (round > 0) best = Math.min(best, (microseconds() - began) / count);
}
console.log(best);
