import type { Score } from "@amberdeck/runtime/sound";
import type { FileChanges } from "../../../machine/protocol.ts";
import { ProjectCopy } from "../../../machine/worker/sources.ts";
import { serve } from "../../../workers/serve.ts";
import type { SoundName } from "../source/definitions.ts";
import { loadScore } from "./load.ts";

const project = new ProjectCopy();

export async function scoreAfter(changes: FileChanges, played: SoundName): Promise<Score> {
  const { cart, error } = await project.read(changes);
  if (!cart) throw new Error(error.message);
  return loadScore(cart, played);
}

serve(scoreAfter);
