import { atan2, cos, pow, sin, tan } from "@amberdeck/runtime/math";
import { LispError } from "../errors.ts";
import type { Value } from "../values.ts";
import { integerOf, numberOf } from "./checks.ts";
import { type Builtin, Group } from "./definition.ts";

const numbers = new Group("Numbers");
const bits = new Group("Bits");
const random = new Group("Random numbers");
const time = new Group("Time");

/** C's `fmod`. The engine's own is slow unless it knows that both are integers. */
export function modulo(a: Value, b: Value): number {
  const x = numberOf(a);
  const y = numberOf(b);
  return (x | 0) === x && (y | 0) === y && x > 0 && y > 0 ? ((x | 0) % (y | 0)) | 0 : x % y;
}

/** C's `pow`, which has a value for a few cases that are NaN elsewhere. */
function power(base: number, exponent: number): number {
  if (base === 1 || exponent === 0 || (base === -1 && Math.abs(exponent) === Number.POSITIVE_INFINITY)) return 1;
  return pow(base, exponent);
}

export const NUMBERS: readonly Builtin[] = [
  numbers.host(
    ["mod a:number b:number", "The remainder of a divided by b, with the sign of a.", "(mod -7 3)", "-1"],
    (_, a, b) => modulo(a, b),
  ),
  numbers.host(["floor x:number", "Rounds down.", "(floor -1.5)", "-2"], (_, x) => Math.floor(numberOf(x))),
  numbers.host(["ceil x:number", "Rounds up.", "(ceil 1.2)", "2"], (_, x) => Math.ceil(numberOf(x))),
  numbers.host(["round x:number", "The nearest whole number; a half goes up.", "(round -2.5)", "-2"], (_, x) =>
    Math.fround(Math.floor(numberOf(x) + 0.5)),
  ),
  numbers.host(["abs x:number", "The size of x, without its sign.", "(abs -3)", "3"], (_, x) => Math.abs(numberOf(x))),
  numbers.host(["sqrt x:number", "The square root.", "(sqrt 16)", "4"], (_, x) => Math.fround(Math.sqrt(numberOf(x)))),
  numbers.host(["pow base:number exponent:number", "Raises to a power.", "(pow 2 10)", "1024"], (_, x, y) =>
    Math.fround(power(numberOf(x), numberOf(y))),
  ),
  numbers.host(["sin radians:number", "The sine.", "(sin (/ pi 2))", "1"], (_, x) => Math.fround(sin(numberOf(x)))),
  numbers.host(["cos radians:number", "The cosine.", "(cos 0)", "1"], (_, x) => Math.fround(cos(numberOf(x)))),
  numbers.host(["tan radians:number", "The tangent.", "(tan 1)", "1.557408"], (_, x) => Math.fround(tan(numberOf(x)))),
  numbers.host(
    ["atan2 y:number x:number", "The angle of the point (x, y), from -pi to pi.", "(atan2 1 0)", "1.570796"],
    (_, y, x) => Math.fround(atan2(numberOf(y), numberOf(x))),
  ),
  numbers.value("constant", ["pi", "Half a turn, in radians.", "pi", "3.141593"], Math.fround(Math.PI)),
  numbers.value("constant", ["tau", "A whole turn, in radians.", "tau", "6.283185"], Math.fround(2 * Math.PI)),

  bits.host(["bit-and a:integer b:integer", "The bits that are in both.", "(bit-and 12 10)", "8"], (_, a, b) =>
    Math.fround(integerOf(a, "bit-and") & integerOf(b, "bit-and")),
  ),
  bits.host(["bit-or a:integer b:integer", "The bits that are in either.", "(bit-or 12 10)", "14"], (_, a, b) =>
    Math.fround(integerOf(a, "bit-or") | integerOf(b, "bit-or")),
  ),
  bits.host(
    ["bit-xor a:integer b:integer", "The bits that are in one but not both.", "(bit-xor 12 10)", "6"],
    (_, a, b) => Math.fround(integerOf(a, "bit-xor") ^ integerOf(b, "bit-xor")),
  ),
  bits.host(["bit-not a:integer", "Flips all 32 bits.", "(bit-not 0)", "-1"], (_, a) =>
    Math.fround(~integerOf(a, "bit-not")),
  ),
  bits.host(
    ["bit-shl a:integer count:integer", "Shifts left, by the count modulo 32.", "(bit-shl 1 4)", "16"],
    (_, a, b) => Math.fround(integerOf(a, "bit-shl") << integerOf(b, "bit-shl")),
  ),
  bits.host(
    [
      "bit-shr a:integer count:integer",
      "Shifts right, by the count modulo 32, and fills with zeros.",
      "(bit-shr -1 28)",
      "15",
    ],
    (_, a, b) => Math.fround((integerOf(a, "bit-shr") >>> integerOf(b, "bit-shr")) | 0),
  ),

  random.host(
    ["set-seed! seed:integer", "Starts the random numbers afresh from a seed, and gives it.", "(set-seed! 86)", "86"],
    (m, seed) => {
      m.random.seed(integerOf(seed, "set-seed!"));
      return seed;
    },
  ),
  random.host(["rand", "A random number from 0 to 1.", "(set-seed! 86) (rand)", "0.8253032"], (m) =>
    Math.fround(m.random.float()),
  ),
  random.host(["rand-int n:integer", "A random whole number from 0 to n - 1.", "(rand-int 1)", "0"], (m, n) => {
    const bound = integerOf(n, "rand-int");
    if (bound <= 0) throw new LispError("rand-int: bound must be a positive integer");
    return Math.fround(m.random.below(bound));
  }),

  time.host(["now", "The time in seconds. On the deck it is the ticks so far, over 20.", "(number? (now))", "t"], (m) =>
    Math.fround(m.clock()),
  ),
  time.host(["clock", "The same as now.", "(number? (clock))", "t"], (m) => Math.fround(m.clock())),
];
