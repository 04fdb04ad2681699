import { execFileSync } from "node:child_process";
import { mkdirSync } from "node:fs";

/** What calibrate.c took, with `gcc -O2`, on the machine that gave the C implementation's times. */
export const CALIBRATION_SECONDS = 0.85;
const FOLDER = ".cache/bench";
const CALIBRATE = `${FOLDER}/calibrate`;

/** How many times as long C takes here as on the machine that gave those times. */
export function calibrate(): number {
  mkdirSync(FOLDER, { recursive: true });
  execFileSync("gcc", ["-O2", "bench/language/calibrate.c", "-o", CALIBRATE]);
  const script = `TIMEFORMAT=%U; { time ${CALIBRATE} >/dev/null; } 2>&1`;
  const runs = [1, 2, 3].map(() => Number(execFileSync("bash", ["--norc", "-c", script], { env: { LC_ALL: "C" } })));
  return Math.min(...runs) / CALIBRATION_SECONDS;
}
