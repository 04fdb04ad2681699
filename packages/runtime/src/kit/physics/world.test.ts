import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { History } from "../../snapshot/index.ts";
import { Body } from "./body.ts";
import { findNeighbours, skinOf } from "./neighbours.ts";
import { setVelocity, World } from "./world.ts";

const FREE = { steps() {}, bytes() {} };
const BOX = { x: 100, y: 40, w: 400, h: 500 };

function makeWorld({ gravity = 1, bounce = 0.2, friction = 0.1, box = BOX } = {}) {
  return new World(box, { x: 0, y: gravity }, { bounce, friction });
}

function spawn(world, x, y, radius, vx = 0, vy = 0, kind = null) {
  const body = world.spawn({ x, y, radius, kind });
  setVelocity(body, { x: vx, y: vy });
  return body;
}

function run(world, ticks, interact?) {
  for (let i = 0; i < ticks; i++) world.step(FREE, interact);
}

function pour(world, count, radii, interact?) {
  for (let i = 0; i < count; i++) {
    spawn(world, 130 + ((i * 137) % 340), -300, radii[(i * 7) % radii.length]);
    run(world, 4, interact);
  }
}

const speed = (body) => Math.hypot(body.vx, body.vy);
const gap = (a, b) => Math.hypot(a.x - b.x, a.y - b.y) - a.radius - b.radius;
const motion = (world) => world.bodies().map(({ x, y, vx, vy }) => [x, y, vx, vy]);
const leastGap = (bodies) => Math.min(...bodies.flatMap((a, i) => bodies.slice(0, i).map((b) => gap(a, b))));
const isInside = ({ x, y, radius }) => x >= 100 + radius && x <= 500 - radius && y <= 540 - radius;

describe("one body", () => {
  test("falls as gravity says, and ages", () => {
    const world = makeWorld({ gravity: 2 });
    const ball = spawn(world, 300, 0, 10);
    run(world, 10);
    expect([ball.x, ball.vy, ball.age]).toEqual([300, expect.closeTo(20), 10]);
    expect(Math.abs(ball.y - 100)).toBeLessThan(1.5);
  });

  test.each([0, 0.2, 0.8, 1])("leaves a wall with %f of its speed", (bounce) => {
    const world = makeWorld({ gravity: 0, bounce });
    const ball = spawn(world, 400, 100, 10, 30);
    run(world, 5);
    expect(ball.vx).toBeCloseTo(-30 * bounce);
  });

  test("never bounces higher than it fell from", () => {
    const world = makeWorld({ bounce: 1 });
    const ball = spawn(world, 300, 100, 10);
    for (let tick = 0; tick < 2000; tick++) {
      run(world, 1);
      expect(ball.y).toBeGreaterThan(99);
    }
  });

  /** The height that it would reach, in the third minute of its bouncing, as a share of the first. */
  function heightKept(options, radius, vx = 0) {
    const world = makeWorld(options);
    const ball = spawn(world, 300, 150 - radius, radius, vx);
    run(world, 2400);
    let top = ball.y;
    for (let tick = 0; tick < 200; tick++) {
      run(world, 1);
      top = Math.min(top, ball.y);
    }
    return (540 - radius - top) / 390;
  }

  test.each([
    [1.5, 10, 0],
    [1.5, 2, 0],
    [0.4, 30, 0],
    [6, 10, 0],
    [1.5, 10, 13],
  ])("with bounce 1 keeps its height (gravity %f, radius %f, sideways at %f)", (gravity, radius, vx) => {
    expect(heightKept({ gravity, bounce: 1, friction: 0 }, radius, vx)).toBeCloseTo(1, 2);
  });

  test.each([0.9, 0.95, 0.99])("with bounce %f comes back to the square of that share of its height", (bounce) => {
    const world = makeWorld({ bounce });
    const ball = spawn(world, 300, 140, 10);
    while (ball.vy >= 0) run(world, 1);
    while (ball.vy < 0) run(world, 1);
    expect((530 - ball.y) / 390).toBeCloseTo(bounce * bounce, 2);
  });

  test("with bounce 1 and no friction slides from wall to wall for ever", () => {
    const world = makeWorld({ bounce: 1, friction: 0 });
    const ball = spawn(world, 300, 530, 10, 13);
    run(world, 600);
    expect(Math.abs(ball.vx)).toBeCloseTo(13);
  });

  test("is stopped on the floor by friction, and only by friction", () => {
    const speeds = [0, 0.1].map((friction) => {
      const world = makeWorld({ friction });
      const ball = spawn(world, 120, 530, 10, 3);
      run(world, 60);
      return ball.vx;
    });
    expect(speeds).toEqual([3, 0]);
  });

  test("is put inside the jar, or in its middle if it is too wide", () => {
    const world = makeWorld();
    expect(spawn(world, -50, 9000, 10)).toMatchObject({ x: 110, y: 530 });
    const wide = spawn(world, 120, -400, 300, 9);
    run(world, 200);
    expect([wide.x, speed(wide)]).toEqual([300, 0]);
  });
});

describe("nothing tunnels", () => {
  test("a shot of any speed and size meets its target, and stays on its own side", () => {
    const size = fc.integer({ min: 1, max: 40 });
    fc.assert(
      fc.property(size, size, fc.integer({ min: 40, max: 100_000 }), (small, other, vx) => {
        const world = makeWorld({ gravity: 0, bounce: 0.5 });
        const shot = spawn(world, 150, 100, small, vx);
        const target = spawn(world, 300, 100, other);
        let met = 0;
        run(world, 5, () => void met++);
        expect(met).toBeGreaterThan(0);
        expect(shot.x).toBeLessThan(target.x);
      }),
      { seed: 1, numRuns: 100 },
    );
  });

  test("a heavy body that falls on a light one neither goes through it nor springs back higher", () => {
    fc.assert(
      fc.property(
        fc.integer({ min: 3, max: 20 }),
        fc.integer({ min: 20, max: 150 }),
        fc.nat(3000),
        (small, large, height) => {
          const world = makeWorld({ gravity: 2 });
          const light = spawn(world, 300, 540, small);
          const heavy = spawn(world, 300, 540 - 2 * small - large - height, large);
          const top = heavy.y;
          for (let tick = 0; tick < 80; tick++) {
            run(world, 1);
            expect(gap(light, heavy)).toBeGreaterThan(-small);
            expect(heavy.y).toBeGreaterThan(top - 1);
          }
        },
      ),
      { seed: 5, numRuns: 40 },
    );
  });

  test("a near miss is no meeting", () => {
    const world = makeWorld({ gravity: 0 });
    const shot = spawn(world, 150, 100, 10, 200);
    spawn(world, 250, 121.5, 10);
    run(world, 1, () => expect.unreachable());
    expect([shot.vx, shot.vy]).toEqual([200, 0]);
  });

  test("no body leaves the jar, however it is thrown", () => {
    const any = fc.integer({ min: -600, max: 600 });
    const bodies = fc.array(fc.tuple(any, any, fc.integer({ min: 3, max: 90 }), any, any), { maxLength: 14 });
    fc.assert(
      fc.property(bodies, fc.constantFrom(0, 0.2, 1), (plans, bounce) => {
        const world = makeWorld({ bounce, gravity: 3 });
        for (const plan of plans) spawn(world, ...plan);
        for (let tick = 0; tick < 20; tick++) {
          run(world, 1);
          expect(world.bodies().every(isInside)).toBe(true);
        }
      }),
      { seed: 2, numRuns: 30 },
    );
  });
});

describe("bodies together", () => {
  test("a blow keeps momentum, with mass going by area", () => {
    const world = makeWorld({ gravity: 0, bounce: 1 });
    const small = spawn(world, 200, 100, 10, 10);
    const large = spawn(world, 260, 100, 20);
    run(world, 6);
    expect([small.vx, large.vx]).toEqual([expect.closeTo(-6), expect.closeTo(4)]);
  });

  test.each([
    ["one size", [20], {}],
    ["mixed sizes", [10, 14, 20, 28, 40], {}],
    ["masses a hundred to one", [6, 10, 16, 24, 60], {}],
    ["a lively kind", [12, 18, 25], { bounce: 0.8 }],
    ["a very lively kind", [12, 18, 25], { bounce: 0.9 }],
    ["a rough kind under strong gravity", [12, 18, 25], { friction: 1, gravity: 4 }],
  ])("60 bodies of %s come to rest, and then not one moves at all", (_, radii, options) => {
    const world = makeWorld(options);
    pour(world, 60, radii);
    run(world, 300);
    const rested = motion(world);
    run(world, 50);
    expect(motion(world)).toEqual(rested);
    expect(Math.max(...world.bodies().map(speed))).toBe(0);
    expect(leastGap(world.bodies())).toBeGreaterThan(-0.5);
    expect(world.bodies().every(isInside)).toBe(true);
  });

  test("a pile at rest falls when what held it up is removed", () => {
    const world = makeWorld({ box: { x: 0, y: 0, w: 44, h: 200 } });
    const [lower, upper] = [spawn(world, 20, 180, 20), spawn(world, 24, 140, 20)];
    run(world, 100);
    expect(speed(upper)).toBe(0);
    world.remove(lower);
    run(world, 30);
    expect(upper.y).toBeCloseTo(180, 1);
  });

  test.each([2, 30])("%i bodies spawned on one point ease apart without gaining speed", (count) => {
    const world = makeWorld({ gravity: 0 });
    for (let i = 0; i < count; i++) spawn(world, 300, 200, 20);
    run(world, 1);
    expect(leastGap(world.bodies())).toBeLessThan(-10);
    run(world, 60);
    expect(leastGap(world.bodies())).toBeGreaterThan(-0.2);
    expect(Math.max(...world.bodies().map(speed))).toBe(0);
  });

  test.each([
    [20, 20, 0, 1],
    [20, 20, 200, 1],
    [40, 8, 0, 0.3],
    [10, 40, 50, 2],
  ])("a body exactly above another rolls off (radii %i and %i, from %i up)", (below, above, height, gravity) => {
    const world = makeWorld({ gravity });
    spawn(world, 300, 540 - below, below);
    const upper = spawn(world, 300, 540 - 2 * below - above - height, above);
    run(world, 150);
    expect(upper.y).toBeCloseTo(540 - above, 0);
  });

  test("the search for neighbours finds what comparing every pair finds", () => {
    const at = fc.integer({ min: -300, max: 300 });
    fc.assert(
      fc.property(fc.array(fc.tuple(at, at, fc.constantFrom(0.5, 3, 10, 21, 150)), { size: "medium" }), (plans) => {
        const bodies = plans.map(([x, y, radius], id) => new Body(id, { x, y }, radius, null));
        const near = bodies.flatMap((a) =>
          bodies
            .filter((b) => a.id < b.id && gap(a, b) < skinOf(a) + skinOf(b))
            .map((b) => a.id * bodies.length + b.id),
        );
        expect(findNeighbours(bodies, FREE).sort((a, b) => a - b)).toEqual(near);
      }),
      { seed: 3 },
    );
  });
});

describe("interact", () => {
  test("is asked about each touching pair once a tick, at rest too, the older body first", () => {
    const world = makeWorld();
    pour(world, 20, [30]);
    for (let tick = 0; tick < 200; tick++) {
      const asked = [];
      run(world, 1, (a, b) => void asked.push(`${a.id}<${b.id}`));
      expect(new Set(asked).size).toBe(asked.length);
      if (tick < 199) continue;
      const bodies = world.bodies();
      const touching = bodies.flatMap((a) =>
        bodies.filter((b) => a.id < b.id && gap(a, b) <= 0.1).map((b) => `${a.id}<${b.id}`),
      );
      expect(asked).toEqual(touching);
      expect(asked.length).toBeGreaterThan(20);
    }
  });

  test("is asked once about a pair that rattles across the jar within one tick", () => {
    const world = makeWorld({ gravity: 0, bounce: 1 });
    spawn(world, 150, 100, 10, 3000);
    spawn(world, 300, 100, 10);
    let met = 0;
    run(world, 1, () => void met++);
    expect(met).toBe(1);
  });

  test("a body is consumed once, however many it touches", () => {
    const world = makeWorld();
    for (let i = 0; i < 7; i++) spawn(world, 300 + i, 200, 20);
    const consumed = [];
    run(world, 1, (a, b) => {
      consumed.push(a.id, b.id);
      return { replacement: null };
    });
    expect(consumed).toEqual([0, 1, 2, 3, 4, 5]);
    expect(world.bodies().map((body) => body.id)).toEqual([6]);
  });

  test("a replacement appears where it was asked for, with the pair's momentum", () => {
    const world = makeWorld({ gravity: 0 });
    spawn(world, 200, 100, 10, 10, 5);
    spawn(world, 232, 100, 20);
    run(world, 1, () => ({ replacement: { x: 250, y: 90, radius: 5, kind: "new" } }));
    expect(world.bodies()).toMatchObject([
      { x: 250, y: 90, vx: expect.closeTo(2), vy: expect.closeTo(1), age: 0, kind: "new" },
    ]);
  });

  test("drops that join keep their area", () => {
    const world = makeWorld();
    const join = (a, b) => ({ replacement: { x: a.x, y: a.y, radius: Math.hypot(a.radius, b.radius), kind: null } });
    pour(world, 50, [10], join);
    run(world, 100, join);
    expect(world.bodies().length).toBeLessThan(10);
    expect(world.bodies().reduce((area, body) => area + body.radius ** 2, 0)).toBeCloseTo(5000);
  });

  test("may remove and spawn bodies, and one that it removed meets no other", () => {
    const world = makeWorld();
    const [first] = [0, 1, 2].map((i) => spawn(world, 300 + i, 200, 20));
    const asked = [];
    run(world, 1, (a, b) => {
      asked.push([a.id, b.id]);
      if (a === first) spawn(world, 120, 0, 5);
      world.remove(first);
    });
    expect(asked).toEqual([
      [0, 1],
      [1, 2],
    ]);
    expect(world.bodies().map((body) => body.id)).toEqual([1, 2, 3]);
  });

  test("cannot step its own world, and the world goes on after an error", () => {
    const world = makeWorld();
    const [ball] = [spawn(world, 300, 200, 20), spawn(world, 310, 200, 20)];
    expect(() => run(world, 1, () => run(world, 1))).toThrow("inside its own interact");
    run(world, 1);
    expect(ball.vy).toBeGreaterThan(0);
  });
});

test("a world restored from a snapshot moves as it did the first time", () => {
  const world = makeWorld();
  const vanish = (a, b) => (a.radius === 14 && b.radius === 14 ? { replacement: null } : undefined);
  pour(world, 30, [14, 20, 30], vanish);
  const history = new History();
  const snapshot = history.snapshot();
  const play = () => {
    world.touchAll(history);
    pour(world, 20, [14, 25], vanish);
    return motion(world);
  };
  const first = play();
  snapshot.restore();
  expect(play()).toEqual(first);
});

describe("limits", () => {
  test.each([
    ["radius", (world) => spawn(world, 0, 0, 0)],
    ["radius", (world) => spawn(world, 0, 0, 1e9)],
    ["x", (world) => spawn(world, Number.NaN, 0, 5)],
    ["vy", (world) => spawn(world, 0, 0, 5, 0, 1e30)],
    ["gy", () => makeWorld({ gravity: 1e9 })],
    ["bounce", () => makeWorld({ bounce: 2 })],
    ["friction", () => makeWorld({ friction: -1 })],
    ["w", () => makeWorld({ box: { ...BOX, w: 0 } })],
  ])("a wild %s is refused by name", (name, act) => {
    expect(() => act(makeWorld())).toThrow(new RegExp(`^${name} must be from`));
  });

  test("a body of another world cannot be removed", () => {
    expect(() => makeWorld().remove(spawn(makeWorld(), 0, 0, 5))).toThrow("another world");
  });

  test("too many bodies, or too many on one spot, are refused", () => {
    const world = makeWorld();
    for (let i = 0; i < 10_000; i++) spawn(world, 300, 200, 5);
    expect(() => spawn(world, 300, 200, 5)).toThrow("at most 10000 bodies");
    expect(() => run(world, 1)).toThrow("too crowded");
  });

  test("the charge for a step goes with the number of bodies, and with their speed", () => {
    const charge = (count, vx = 0) => {
      const world = makeWorld({ box: { x: 0, y: 0, w: count * 2, h: 100 } });
      for (let i = 0; i < count; i++) spawn(world, 10 + Math.floor(i / 10) * 20, 90 - (i % 10) * 20, 10, vx);
      let steps = 0;
      world.step({ ...FREE, steps: (more) => (steps += more) });
      return steps;
    };
    expect(charge(1000) / charge(100)).toBeGreaterThan(8);
    expect(charge(1000) / charge(100)).toBeLessThan(13);
    expect(charge(100, 400)).toBeGreaterThan(2 * charge(100));
  });
});
