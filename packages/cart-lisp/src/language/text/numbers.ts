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

/** Seven digits in exponent form. C rounds an exact tie to the even digit, where JavaScript rounds it up. */
function rounded(size: number): string {
  const longer = size.toExponential(DIGITS);
  const tieAfterEven =
    longer[DIGITS + 1] === "5" &&
    Number(longer[DIGITS]) % 2 === 0 &&
    Number(longer) === size &&
    /^0+e/.test(size.toExponential(60).slice(DIGITS + 2));
  return tieAfterEven ? longer.slice(0, DIGITS + 1) + longer.slice(DIGITS + 2) : size.toExponential(DIGITS - 1);
}

/** C's `%.7g`. */
export function formatNumber(value: number): string {
  if (Number.isInteger(value) && Math.abs(value) < 1e7) return Object.is(value, -0) ? "-0" : String(value);
  if (Number.isNaN(value)) return "nan";
  const sign = value < 0 ? "-" : "";
  if (!Number.isFinite(value)) return `${sign}inf`;
  const text = rounded(Math.abs(value));
  const exponent = Number(text.slice(DIGITS + 2));
  if (exponent >= -4 && exponent < DIGITS) return sign + String(Number(text));
  const power = String(Math.abs(exponent)).padStart(2, "0");
  return `${sign}${Number(text.slice(0, DIGITS + 1))}e${exponent < 0 ? "-" : "+"}${power}`;
}
