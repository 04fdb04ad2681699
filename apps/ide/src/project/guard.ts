import { create } from "zustand";
import { servedCart } from "./folder-home.ts";
import { useSaving } from "./open-project.ts";
import { opened } from "./opening.ts";

/** Whether the browser has refused to promise that it will keep what is stored. */
export const useMayBeEvicted = create<boolean>(() => false);

/** Asks the browser not to evict what is saved, and the user not to leave while something is not. */
export function guardWork(): void {
  const stop = useSaving.subscribe(async (saving) => {
    const served = servedCart();
    if (Object.keys(saving).every((id) => served?.writable && served.id === id)) return;
    stop();
    useMayBeEvicted.setState(!(await navigator.storage?.persist?.().catch(() => false)), true);
  });
  addEventListener("beforeunload", (event) => {
    if ([...opened.values()].some((project) => project.atRisk)) event.preventDefault();
  });
}
