import { Pair, Sym, type Value } from "../values.ts";

/** Text that is the same for two forms, fresh from the reader, just when they read alike. */
export function fingerprint(form: Value): string {
  if (form instanceof Sym) return form.name;
  if (typeof form === "string") return JSON.stringify(form);
  if (!(form instanceof Pair)) return Object.is(form, -0) ? ",-0" : `,${form}`;
  const parts: string[] = [];
  let rest: Value = form;
  for (; rest instanceof Pair; rest = rest.cdr) parts.push(fingerprint(rest.car));
  return `(${parts.join(" ")};${fingerprint(rest)})`;
}
