// Prints the least milliseconds that a tick takes to make one drawing call 2,000 times, all over the screen.
import { readCart } from "@amberdeck/emulator/cart";
import { Session } from "@amberdeck/emulator/session";

const TICKS = 400;
const [call, painting] = process.argv.slice(2);
const source = `
  (defsprite bug (frame (map (fn (row) "..##o#o##o#o##..") (range 0 16))))
  (defsurface swarm experience
    (on-draw ()
      (let y -8)
      (while (< y 592)
        (let x -7)
        (while (< x 1043) ${call} (set x (+ x 21)))
        (set y (+ y 15)))))
  (defn cart-init () (push-surface 'swarm))`;

const session = new Session(await readCart(new Map([["swarm.lsp", new TextEncoder().encode(source)]])), {
  painting: painting === "painted",
});
session.start();
let least = Number.POSITIVE_INFINITY;
for (let tick = 0; tick < TICKS; tick++) {
  const start = performance.now();
  const { error } = session.tick([]);
  least = Math.min(least, performance.now() - start);
  if (error) throw new Error(error.message);
}
console.log(least);
