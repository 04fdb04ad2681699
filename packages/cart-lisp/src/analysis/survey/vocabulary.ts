import { builtinSignatures, Machine, typeOf } from "../../language/index.ts";
import type { Signature } from "../../signature/index.ts";
import { type DefForm, VERBS, type Verb } from "../../verbs/index.ts";

const BUILTINS = new Set(builtinSignatures());

/** Every name that is bound before a cart loads. */
export const VOCABULARY: ReadonlyMap<string, Signature> = new Map(
  [...BUILTINS, ...VERBS].map((signature) => [signature.name, signature]),
);

/** Whether it is one of the language's own names, which no cart can assign. */
export function isBuiltin(signature: Signature | undefined): boolean {
  return signature !== undefined && BUILTINS.has(signature);
}

let language: Machine | undefined;

/** Whether it runs without all its arguments. `if` does, and so do the built-ins that the deck defines in Lisp. */
export function takesTooFew(signature: Signature): boolean {
  if (!isBuiltin(signature)) return false;
  language ??= new Machine();
  return signature.name === "if" || ["fn", "macro"].includes(typeOf(language.builtin(signature.name)));
}

export function isVerb(signature: Signature | undefined): signature is Signature & Verb {
  return signature !== undefined && "where" in signature;
}

export function isDefForm(signature: Signature | undefined): signature is Signature & DefForm {
  return signature !== undefined && "defines" in signature;
}

/** The words of a call, one for each parameter and one for all the options. */
export function paramWords({ params, options }: Signature): string[] {
  const words = params.map(({ name, optional, rest }) => (rest ? `${name}...` : optional ? `[${name}]` : name));
  return options ? [...words, "['option value]..."] : words;
}

/** Such as `(get key alist [default])`. */
export function usageOf(signature: Signature): string {
  return signature.kind === "constant" ? signature.name : `(${[signature.name, ...paramWords(signature)].join(" ")})`;
}
