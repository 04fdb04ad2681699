// Draws the PNGs in public/carts/tiers/assets. A painter gives each pixel a tone from 0 to 1, or null for transparent.
import { writeFileSync } from "node:fs";
import { encode } from "fast-png";

const { abs, asin, atan2, cos, floor, hypot, max, min, PI, sin, sqrt } = Math;
const BAYER = [0, 8, 2, 10, 12, 4, 14, 6, 3, 11, 1, 9, 15, 7, 13, 5];
const SPIN_FRAMES = 8;
const ICON_RADIUS = 17;

function save(name, width, height, frames, paint) {
  const data = new Uint8Array(width * height * frames * 2);
  for (let frame = 0, at = 0; frame < frames; frame++) {
    for (let y = 0; y < height; y++) {
      for (let x = 0; x < width; x++, at += 2) {
        const tone = paint(x, y, frame);
        if (tone !== null) data.set([tone * 16 > BAYER[(y % 4) * 4 + (x % 4)] + 0.5 ? 255 : 0, 255], at);
      }
    }
  }
  const png = encode({ width, height: height * frames, channels: 2, data }, { zlib: { level: 9 } });
  writeFileSync(new URL(`../public/carts/tiers/assets/${name}.png`, import.meta.url), png);
}

/** How far a point is from the nearest spot, in that spot's radii. `u` goes once round the pattern in 2 pi. */
function spotDistance(u, v, spots) {
  const around = (angle) => atan2(sin(angle), cos(angle));
  return min(...spots.map(([su, sv, size]) => hypot((around(u - su) / 2) * cos(v), v - sv) / size));
}

const CRATERS = [
  [1.3, -0.75, 0.26],
  [4.4, 0.62, 0.3],
  [3.4, -0.5, 0.2],
  [0.6, 0.75, 0.2],
  [5.4, -0.25, 0.17],
  [2.3, 0.2, 0.16],
];

function land(u, v) {
  return (
    sin(u + 2.4 * v) * 0.6 + sin(2 * u - 3.3 * v + 1) * 0.5 + sin(3 * u + 6 * v) * 0.25 + sin(5 * u - 11 * v) * 0.13
  );
}

/** Each has its own brightness and its own kind of pattern, so that two of a kind are seen at a glance. */
const PLANETS = [
  { name: "mote", radius: 15, surface: () => 1.5 },
  { name: "rock", radius: 21, surface: (u, v) => (abs(v) > 0.55 && spotDistance(u, v, CRATERS) < 0.9 ? 1.2 : 0) },
  {
    name: "moon",
    radius: 28,
    surface(u, v) {
      const distance = spotDistance(u, v, CRATERS);
      return distance < 0.72 ? 0.5 : distance < 1 ? 0 : 1.25;
    },
  },
  {
    name: "mars",
    radius: 36,
    tilt: 0.3,
    surface(u, v) {
      const cap = abs(v) + 0.07 * sin(3 * u);
      return cap > 0.86 ? 1.5 : cap > 0.78 || abs(land(u, v) - 0.3) < 0.13 ? 0 : 0.52;
    },
  },
  {
    name: "earth",
    radius: 45,
    tilt: -0.35,
    surface(u, v) {
      const height = land(u, v) + 0.5 * min(1, 4 * v * v) - 0.42;
      return height > 0.16 ? 1.3 : height > -0.02 ? 0 : 0.14;
    },
  },
  {
    name: "neptune",
    radius: 56,
    tilt: 0.35,
    surface: (u, v) => (abs(v) > 0.36 && sin(abs(v) * 21 - 1.5 + 1.2 * sin(4 * u + v * 5)) > 0.2 ? 1.6 : 0),
  },
  {
    name: "saturn",
    radius: 69,
    tilt: -0.3,
    surface: (u, v) => (sin(v * 13 + 0.5 * sin(3 * u)) > 0.55 ? 0.76 : 1.2),
    over(x, y) {
      const ring = hypot(x / 1.9, (y + 0.16) / 0.62);
      if (y < 0 || ring < 0.93 || ring > 1.47) return null;
      return ring < 1.01 || ring > 1.39 || abs(ring - 1.24) < 0.025 ? 0 : ring < 1.24 ? 1 : 0.5;
    },
  },
  {
    name: "jupiter",
    radius: 84,
    tilt: 0.12,
    surface(u, v) {
      const storm = spotDistance(u, v * 1.35, [[0.7, 0.85, 0.27]]);
      if (storm < 1) return sin(storm * 13) > 0 ? 1.4 : 0;
      const band = sin(v * 9.5 + 0.5 * sin(4 * u + v * 9) + 0.22 * sin(7 * u - v * 23));
      return band > 0.45 ? 1.25 : band > -0.1 ? 0.52 : band > -0.35 ? 0 : 0.27;
    },
  },
];

function planetTone({ surface, over, tilt = 0 }, radius, px, py, frame) {
  const distance = hypot(px - radius, py - radius);
  if (distance > radius + 0.4) return null;
  if (distance > radius - 0.6) return 0;
  if (distance > radius - 2.6) return 1;
  const [sx, sy] = [(px - radius) / (radius - 2), (py - radius) / (radius - 2)];
  const [x, y] = [sx * cos(tilt) + sy * sin(tilt), sy * cos(tilt) - sx * sin(tilt)];
  const z = sqrt(1 - x * x - y * y);
  const light = -0.5 * sx - 0.55 * sy + 0.67 * z;
  const shade = light > 0.3 ? 1 : light > 0.05 ? 0.62 : light > -0.2 ? 0.4 : 0.2;
  return over?.(x, y) ?? surface(2 * atan2(x, z) - (2 * PI * frame) / SPIN_FRAMES, asin(y)) * shade;
}

function sunTone(radius, px, py, frame) {
  const distance = hypot(px - radius, py - radius) / radius;
  const angle = atan2(py - radius, px - radius);
  const phase = (2 * PI * frame) / SPIN_FRAMES;
  const tongue = (turn) => 1 - abs(sin(7 * angle + turn + 0.7 * sin(distance * 16 - phase))) ** 0.8;
  if (distance < 0.7) return distance > 0.6 ? 0.82 : 1;
  if (distance < 0.7 + 2.5 / radius) return 0;
  if (distance < 0.76 + 0.26 * tongue(0)) return 1;
  return distance < 0.8 + 0.2 * tongue(PI / 2) ? 0.5 : null;
}

const SUN_RADIUS = 110;
const tones = [...PLANETS.map((planet) => planetTone.bind(null, planet)), sunTone];
[...PLANETS, { name: "sun", radius: SUN_RADIUS }].forEach(({ name, radius }, tier) => {
  save(name, 2 * radius + 1, 2 * radius + 1, SPIN_FRAMES, (x, y, frame) => tones[tier](radius, x, y, frame));
});
save("icons", 2 * ICON_RADIUS + 1, 2 * ICON_RADIUS + 1, tones.length, (x, y, tier) =>
  tones[tier](ICON_RADIUS, x, y, 0),
);

const LOGO = [
  "######.##.#####.#####...#####",
  "######.##.#####.######.######",
  "..##...##.##....##..##.##....",
  "..##...##.####..######.#####.",
  "..##...##.####..#####...#####",
  "..##...##.##....##.###.....##",
  "..##...##.#####.##..##.######",
  "..##...##.#####.##..##.#####.",
];
save("logo", 256, 72, 1, (x, y) => {
  const inLetter = (dx, dy) => LOGO[floor((y - dy) / 8)]?.[floor((x - dx - floor((63 - y + dy) / 4)) / 8)] === "#";
  if (inLetter(0, 0)) return y > 30 && y % 7 < (y - 26) / 12 ? 0 : 1;
  return inLetter(2, 2) ? 0 : inLetter(6, 6) ? 0.25 : null;
});

// The jar's inside is 400 wide, and its glass 14 thick.
function jarTone(x, y) {
  const side = abs(x - 213.5) - 200;
  const depth = side > 0 && y > 445 ? hypot(side, y - 445) : max(side, y - 445);
  if (depth <= 0 || depth > 14) return null;
  if (y < 12) return y < 9 ? 1 : 0;
  if (depth <= 2 || depth > 11) return 1;
  return side > 0 && y < 440 && y % 40 < 2 ? 1 : 0.25;
}
save("wall", 14, 444, 1, jarTone);
save("floor", 428, 16, 1, (x, y) => jarTone(x, y + 444));

// The line, with an arrow outside each wall: calm, then alarmed.
save("line", 460, 13, 2, (x, y, alarmed) => {
  const [side, off] = [abs(x - 229.5) - 200, abs(y - 6)];
  if (side > 17) return off <= (side - 17) / 2 ? 1 : null;
  if (side > 0) return null;
  if (alarmed) return off < 3 ? 1 : off < 5 ? 0 : null;
  return off < 2 && (x - 25) % 20 < 10 ? 1 : null;
});
