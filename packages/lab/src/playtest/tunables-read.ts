import { type Coverage, Pair, readSource, Sym, SymbolTable, spanOf, type Value } from "@amberdeck/cart-lisp/language";
import { type Cart, cartsOf } from "@amberdeck/emulator/cart";
import type { Catalogue } from "@amberdeck/emulator/session";
import { toText } from "@amberdeck/runtime/text";

function headOf({ car }: Pair): string | undefined {
  return car instanceof Sym ? car.name : undefined;
}

/** The names that a cart's source mentions outside the forms that never ran. */
function namesReached({ sources }: Cart, unrun: ReadonlySet<string>): Set<string> {
  const names = new Set<string>();
  const visit = (form: Value, within: string | undefined): void => {
    if (form instanceof Sym) names.add(toText(form.name));
    if (!(form instanceof Pair)) return;
    const span = spanOf(form);
    if (span && unrun.has(`${span.start} ${span.file}`)) return;
    const head = headOf(form);
    const onlyNames = head === "deftunable" || (head === "set" && within === "defscenario");
    let rest: Value = onlyNames && form.cdr instanceof Pair ? form.cdr.cdr : form;
    for (; rest instanceof Pair; rest = rest.cdr) visit(rest.car, head);
  };
  for (const { path, bytes } of sources)
    for (const { form } of readSource(path, bytes, new SymbolTable())) visit(form, undefined);
  return names;
}

/**
 * The full names of the tunables that the games which `coverage` watched may have read. It errs towards too many: a name
 * counts wherever it stands, unless that code is known not to have run.
 */
export function tunablesRead(main: Cart, { carts, tunables }: Catalogue, coverage: Coverage): string[] {
  const unrun = new Set(coverage.forms.filter(({ hasRun }) => !hasRun).map(({ span }) => `${span.start} ${span.file}`));
  const reached = new Set(
    cartsOf(main).flatMap((cart, i) => {
      const { prefix } = carts[i];
      return Array.from(namesReached(cart, unrun), (name) => (prefix ? `${prefix}/${name}` : name));
    }),
  );
  return tunables.map(({ name }) => name).filter((name) => reached.has(name));
}
