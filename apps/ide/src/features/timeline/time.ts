import { TICKS_A_SECOND } from "@amberdeck/runtime";

/** As the deck's run timer shows it, with `fine` to the tick. */
export function timeOf(tick: number, fine = false): string {
  const seconds = (tick / TICKS_A_SECOND) % 60;
  const shown = fine ? seconds.toFixed(2).padStart(5, "0") : String(Math.floor(seconds)).padStart(2, "0");
  return `${Math.floor(tick / TICKS_A_SECOND / 60)}:${shown}`;
}
