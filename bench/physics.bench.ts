import { type Meter, setVelocity, World } from "@amberdeck/runtime/kit";

const COUNTS = [100, 300, 1000];
const RADII = [6, 8, 10, 12, 16];
const PITCH = 34;
const ROUNDS = 5;
const TICKS = 40;

/** How many columns a heap starts in. A taller heap falls faster, and so takes more sub-steps. */
type Shape = (count: number) => number;
const wide: Shape = (count) => count / 10;
const tall: Shape = (count) => Math.round(Math.sqrt(count));

/** A heap on its way down. */
function heap(count: number, columns: number): World {
  const world = new World({ x: 0, y: -1, w: columns * PITCH, h: 1 }, { x: 0, y: 1 }, { bounce: 0.2, friction: 0.1 });
  for (let i = 0; i < count; i++) {
    const x = ((i % columns) + 0.5) * PITCH + (i % 3);
    const y = -(Math.floor(i / columns) + 0.5) * PITCH;
    setVelocity(world.spawn({ x, y, radius: RADII[(i * 7) % RADII.length], kind: null }), { x: (i % 5) - 2, y: 0 });
  }
  return world;
}

interface Cost {
  microseconds: number;
  steps: number;
}

function costOfTick(world: World): Cost {
  let steps = 0;
  const meter: Meter = {
    steps: (count) => {
      steps += count;
    },
    bytes: () => {},
  };
  const start = process.cpuUsage();
  for (let tick = 0; tick < TICKS; tick++) world.step(meter, () => undefined);
  const { user, system } = process.cpuUsage(start);
  return { microseconds: (user + system) / TICKS, steps: steps / TICKS };
}

function measure(count: number, shape: Shape, ticksBefore: number): Cost {
  const costs = Array.from({ length: ROUNDS }, () => {
    const world = heap(count, shape(count));
    for (let tick = 0; tick < ticksBefore; tick += TICKS) costOfTick(world);
    return costOfTick(world);
  });
  return costs.reduce((best, cost) => (cost.microseconds < best.microseconds ? cost : best));
}

measure(COUNTS[0], wide, TICKS);
console.log("| Heap | Bodies | µs a step | Steps charged | Time a body, against 100 bodies |\n|---|---|---|---|---|");
for (const [name, shape, ticksBefore] of [
  ["ten deep, falling", wide, 0],
  ["ten deep, settled", wide, 3 * TICKS],
  ["square, falling", tall, 0],
  ["square, settled", tall, 3 * TICKS],
] as const) {
  const costs = COUNTS.map((count) => measure(count, shape, ticksBefore));
  costs.forEach(({ microseconds, steps }, i) => {
    const growth = microseconds / COUNTS[i] / (costs[0].microseconds / COUNTS[0]);
    console.log(`| ${name} | ${COUNTS[i]} | ${microseconds.toFixed(0)} | ${steps.toFixed(0)} | ${growth.toFixed(2)} |`);
  });
}
