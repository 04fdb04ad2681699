// A million ticks of each shipped cart under the random bot: there must be no error, and memory must stay flat.
import { readdirSync } from "node:fs";
import { Session } from "@amberdeck/emulator/session";
import { cartIn } from "./cart-in.ts";

const STAGES = [10_000, 100_000, 1_000_000];

console.log(
  `| Cart | ${STAGES.map((ticks) => `Live kB, heap MB at ${ticks}`).join(" | ")} | Outcomes |\n${"|---".repeat(STAGES.length + 2)}|`,
);
for (const name of readdirSync("public/carts")) {
  const session = new Session(await cartIn(`public/carts/${name}`), { bot: "random", painting: false });
  session.start();
  let outcomes = 0;
  const cells = STAGES.map((ticks) => {
    while (session.ticks < ticks && !session.error) outcomes += session.tick().commits.length;
    if (session.error) throw new Error(`${name}, tick ${session.ticks}: ${JSON.stringify(session.error)}`);
    gc?.();
    return `${(session.liveBytes() / 1e3).toFixed(0)}, ${(process.memoryUsage().heapUsed / 1e6).toFixed(1)}`;
  });
  console.log(`| ${name} | ${cells.join(" | ")} | ${outcomes} |`);
}
