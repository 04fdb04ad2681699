import { type Run, runMixed } from "./programs.ts";

export function run(rounds: number): Run[] {
  return runMixed(rounds, () => performance.now() / 1000);
}
