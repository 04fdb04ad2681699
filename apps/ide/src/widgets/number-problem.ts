export interface NumberRule {
  readonly min: number;
  readonly max: number;
  /** Fractions are refused unless this is "any". */
  readonly step?: "any";
}

/** Says why typed text is not a number that the rule allows, if it is not. */
export function numberProblem(typed: string, { min, max, step }: NumberRule): string | undefined {
  const text = typed.trim();
  const number = Number(text);
  if (text === "") return "Type a number.";
  if (/^[-+]?\d[\d.]*([,\s][\d.]+)+$/.test(text))
    return `Write it with no commas or spaces, as in 1000${step === "any" ? " or 2.5" : ""}.`;
  if (Number.isNaN(number)) return `${text} is not a number.`;
  if (number < min) return `${text} is too low: the least is ${min}.`;
  if (number > max) return `${text} is too high: the most is ${max}.`;
  return step === "any" || Number.isInteger(number) ? undefined : `${text} is not a whole number.`;
}
