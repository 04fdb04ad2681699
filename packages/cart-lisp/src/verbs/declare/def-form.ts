import type { DefinitionKind } from "@amberdeck/runtime";
import { type ByteString, toText } from "@amberdeck/runtime/text";
import { LispError, listOf, nativeFunction, Pair, Sym, spanOf, type Value } from "../../language/index.ts";
import type { Example, NameKind, Signature } from "../../signature/index.ts";
import type { CartContext } from "../context.ts";
import type { LoggedForm } from "../definition-log.ts";
import { type Clause, type ClauseDef, type Part, part } from "./clause.ts";
import { p } from "./params.ts";
import { FormParser } from "./parse-form.ts";

type Named<P extends readonly Part[]> = readonly [Part<ByteString>, ...P];

/** Runs when loading ends, and after each reload: the place to look up other definitions. It holds nothing mutable. */
export type Link = () => void;

interface DefFormDeclaration<P extends readonly Part[]>
  extends Pick<ClauseDef<P>, "name" | "parts" | "clauses" | "doc"> {
  /** What the name that comes before `parts` is the name of. */
  readonly defines: DefinitionKind;
  /** Its name is that of a definition of this kind, which it adds to. */
  readonly about?: NameKind;
  readonly example: Example;
  /** `form.args` is the name, then the parts. A `DeckFault` from here or from the link is placed at the form. */
  // biome-ignore lint/suspicious/noConfusingVoidType: most forms have nothing to link
  readonly define: NoInfer<(cx: CartContext, form: Clause<Named<P>>) => Link | void>;
  /** Undoes `define`, when a reload finds the form deleted. */
  readonly remove: (cx: CartContext, name: ByteString) => void;
}

export interface DefForm extends Omit<Signature, "group">, ClauseDef {
  readonly kind: "form";
  readonly defines: NameKind;
  expand(cx: CartContext, form: Pair): Value;
}

/** The log keeps every definition and its arguments, so these also bound how many a load can make. */
const DEFINE_STEPS = 1000;
const ARGUMENT_STEPS = 20;

/** Declares a `def...` form. Its shape, its errors, the editor's help and the reference all come from this. */
export function defForm<const P extends readonly Part[]>(declared: DefFormDeclaration<P>): DefForm {
  const { name, clauses, doc, defines, about, example, define, remove } = declared;
  const parts = [part.quoted(p.symbol(about ?? "name", about)), ...declared.parts];
  const def: DefForm = Object.freeze({
    name,
    kind: "form",
    params: parts.map((each) => each.param.signature),
    parts,
    clauses,
    doc,
    defines,
    example,
    expand(cx: CartContext, source: Pair): Value {
      const subject = source.cdr instanceof Pair && source.cdr.car instanceof Sym ? source.cdr.car.name : "";
      const parser = new FormParser(cx, `${name} ${toText(subject)}`.trimEnd(), toText(subject));
      const parsed = parser.parse(def, source, spanOf(source));
      const run = nativeFunction(name, (values, at, count) => {
        const { running } = cx.machine.program;
        if (!running) throw new LispError(`${name}: a definition can only be made while the cart loads`);
        cx.machine.charge(DEFINE_STEPS + ARGUMENT_STEPS * count);
        const span = spanOf(source) ?? cx.machine.callSite().span;
        const given = values.slice(at, at + count);
        const form = parser.resolve({ ...parsed, span }, given) as unknown as Clause<Named<P>>;
        const logged: LoggedForm = {
          kind: defines,
          name: subject,
          span,
          madeBy: running.id,
          values: given,
          define() {
            cx.machine.history.touch(cx.cart.defs);
            const link = form.blame(() => define(cx, form));
            return link ? () => form.blame(link) : null;
          },
          remove() {
            cx.machine.history.touch(cx.cart.defs);
            remove(cx, subject);
          },
          putLast: () => cx.cart.defs[defines].putLast(subject),
        };
        running.footprint.define(given, () => cx.definitions.add(logged));
        return null;
      });
      return listOf([run, ...parser.expressions]);
    },
  });
  return def;
}
