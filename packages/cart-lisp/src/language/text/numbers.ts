const DIGITS = 7;
const NUMBER =
  /^([+-]?)(?:0x(?=\.?[\da-f])([\da-f]*)(?:\.([\da-f]*))?(?:p([+-]?\d+))?|((?:\d+(?:\.\d*)?|\.\d+)(?:e[+-]?\d+)?)|(inf(?:inity)?)|nan(?:\(\w*\))?)/i;
/** More hexadecimal digits than a double holds. */
const HEX_DIGITS = 16;

function fromHex(whole: string, fraction: string, power: number): number {
  const digits = (whole + fraction).replace(/^0+/, "");
  let value = Number.parseInt(digits.slice(0, HEX_DIGITS) || "0", 16);
  let shift = power + 4 * (Math.max(0, digits.length - HEX_DIGITS) - fraction.length);
  // Beyond these bounds every float32 is zero or infinite.
  shift = Math.max(-300, Math.min(300, shift));
  for (; shift > 0; shift--) value *= 2;
  for (; shift < 0; shift++) value /= 2;
  return value;
}

/** What C's `strtod` takes from the start of `text`, as a float32, and how many bytes that is. */
export function scanNumber(text: string): { value: number; length: number } | undefined {
  const match = NUMBER.exec(text);
  if (!match) return undefined;
  const [taken, sign, whole, fraction = "", power = "0", decimal, infinity] = match;
  let size = Number.NaN;
  if (decimal !== undefined) size = Number(decimal);
  else if (whole !== undefined) size = fromHex(whole, fraction, Number(power));
  else if (infinity !== undefined) size = Number.POSITIVE_INFINITY;
  return { value: Math.fround(sign === "-" ? -size : size), length: taken.length };
}

/** Within this many places of the point, scaling a float32 by a power of ten cannot move it across a tie. */
const EXACT_PLACES = 11;
const POWERS_OF_TEN = Array.from({ length: EXACT_PLACES + DIGITS + 1 }, (_, power) => Number(`1e${power}`));
const SEVEN_DIGITS = 1e6;

/** A size as a whole number of seven digits, and the power of ten of the first. C rounds a tie to the even digit. */
function significant(size: number): [digits: number, exponent: number] {
  let shift = 0;
  while (shift <= EXACT_PLACES && size * POWERS_OF_TEN[shift] < SEVEN_DIGITS) shift++;
  while (shift <= 0 && shift >= -EXACT_PLACES && size >= POWERS_OF_TEN[DIGITS - shift]) shift--;
  if (Math.abs(shift) > EXACT_PLACES) {
    // No float32 this large or small is a tie, so the engine's own rounding is right. It is much slower.
    const text = size.toExponential(DIGITS - 1);
    return [Number(text[0] + text.slice(2, DIGITS + 1)), Number(text.slice(DIGITS + 2))];
  }
  const scaled = shift >= 0 ? size * POWERS_OF_TEN[shift] : size / POWERS_OF_TEN[-shift];
  let digits = Math.round(scaled);
  if (digits - scaled === 0.5 && digits % 2 === 1) digits--;
  return digits === 10 * SEVEN_DIGITS ? [SEVEN_DIGITS, DIGITS - shift] : [digits, DIGITS - 1 - shift];
}

function withPoint(digits: string, after: number): string {
  return digits.length > after ? `${digits.slice(0, after)}.${digits.slice(after)}` : digits.padEnd(after, "0");
}

/** C's `%.7g`. */
export function formatNumber(value: number): string {
  if (Number.isInteger(value) && Math.abs(value) < 1e7) return Object.is(value, -0) ? "-0" : String(value);
  if (Number.isNaN(value)) return "nan";
  const sign = value < 0 ? "-" : "";
  if (!Number.isFinite(value)) return `${sign}inf`;
  let [whole, exponent] = significant(Math.abs(value));
  while ((whole | 0) % 10 === 0) whole = (whole / 10) | 0;
  const digits = String(whole | 0);
  if (exponent < -4 || exponent >= DIGITS) {
    return `${sign}${withPoint(digits, 1)}e${exponent < 0 ? "-" : "+"}${String(Math.abs(exponent)).padStart(2, "0")}`;
  }
  return sign + (exponent < 0 ? `0.${"0".repeat(-exponent - 1)}${digits}` : withPoint(digits, exponent + 1));
}
