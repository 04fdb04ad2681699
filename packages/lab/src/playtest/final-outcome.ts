import type { Inspection, TickEffects } from "@amberdeck/emulator/session";
import type { Commit } from "@amberdeck/runtime";
import { type FieldType, hasResult, type Schema } from "@amberdeck/runtime/state";

/** What a cart's surfaces are, and which of them are open at the end of a tick. */
type Stage = Pick<Inspection, "surfaces" | "schemas" | "stack">;
type Surface = Stage["surfaces"][number];

function schemaOf({ schemas }: Stage, surface: Surface | undefined): Schema | undefined {
  return schemas.find(({ name }) => name === surface?.schema);
}

/** How much a surface looks like the game itself: most with a `result`, then as a playfield, and least as a menu. */
function standing(stage: Stage, surface: Surface): number {
  const schema = schemaOf(stage, surface);
  if (!schema) return 0;
  if (hasResult(schema)) return 3;
  return surface.kind === "mode" || surface.seeThrough ? 1 : 2;
}

/** A name or a text can say what was chosen, but neither who won nor by how much. */
function isText(type: FieldType): boolean {
  return type.kind === "list" ? isText(type.of) : type.kind === "symbol" || type.kind === "string";
}

/** The tick's outcomes that had no surface with an outcome open beneath them, in order. */
function outermost(stage: Stage, { commits, happenings }: TickEffects): Commit[] {
  const withOutcome = new Set(
    [...stage.surfaces, ...stage.stack].filter(({ schema }) => schema !== null).map(({ name }) => name),
  );
  const unmatched = [...commits];
  const found: Commit[] = [];
  // Undoing the tick's pushes and pops, last first, gives the stack as it was at each pop.
  const open = stage.stack.map(({ name }) => name);
  for (const { kind, name } of happenings.toReversed()) {
    if (kind === "push") open.pop();
    if (kind === "pop" && unmatched.at(-1)?.surface === name) {
      const commit = unmatched.splice(-1);
      if (!open.some((each) => withOutcome.has(each))) found.unshift(...commit);
    }
    if (kind === "pop" || kind === "cancel") open.push(name);
  }
  return found;
}

/**
 * The outcome of a tick that ends the game, in a cart without missions. An outcome is only a step on the way if it came
 * from inside another surface that has an outcome, from a menu that leads to the game, or from a see-through
 * surface after which play goes on.
 */
export function finalOutcome(stage: Stage, effects: TickEffects): Commit | undefined {
  const surfaceOf = (commit: Commit): Surface | undefined => stage.surfaces.find(({ name }) => name === commit.surface);
  const candidates = outermost(stage, effects);
  return candidates.find((commit, i) => {
    const surface = surfaceOf(commit);
    if (!surface) return true;
    const outranks = (other: Surface | undefined): boolean =>
      other !== undefined && standing(stage, other) > standing(stage, surface);
    if ([...candidates.slice(i + 1).map(surfaceOf), ...stage.stack].some(outranks)) return false;
    const isChoice = schemaOf(stage, surface)?.fields.every(({ type }) => isText(type));
    const playsOn = stage.stack.length > 1;
    if (playsOn && surface.seeThrough && !hasResult(schemaOf(stage, surface))) return false;
    return !(isChoice && playsOn && stage.surfaces.some(outranks));
  });
}
