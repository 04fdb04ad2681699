export { type Clause, type ClauseDef, clause, type Part, part } from "./clause.ts";
export { type DefForm, defForm } from "./def-form.ts";
export { KnownNames } from "./known-names.ts";
export { Arguments, type Optional, type Param, p, param, wrongArgument } from "./params.ts";
export { partUsage, readClauses, usage } from "./parse-form.ts";
export { type ScopeForm, scopeForm } from "./scope-form.ts";
export { type Verb, verb } from "./verb.ts";
export { isAllowed, PLACES, type Where } from "./where.ts";
