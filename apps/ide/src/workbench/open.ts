import { useModals } from "../widgets/modal.tsx";
import { messageOf, useToasts } from "../widgets/toast.ts";
import { afterFirstFrame } from "./first-frame.ts";
import { declared } from "./registry.ts";

/** A notice or a question must be seen at once, even before there is a game to show. */
const somethingToSay = new Promise((resolve) => {
  useToasts.subscribe(resolve);
  useModals.subscribe(resolve);
});

/** Puts the workbench round the game once that is on show, so that the first frame does not wait for its code. */
export async function openWorkbench(): Promise<void> {
  await Promise.race([afterFirstFrame, somethingToSay]);
  // These are fetched ahead, so that the game does not blink. A panel that fails to load says so in its own place.
  const stage = declared("panels").flatMap(({ dock, load }) => (dock === "stage" ? load() : []));
  try {
    const [{ showWorkbench }] = await Promise.all([import("./Workbench.tsx"), Promise.allSettled(stage)]);
    showWorkbench();
  } catch (error) {
    document.getElementById("root")?.append(`The IDE did not load. Reload the page to try again. ${messageOf(error)}`);
  }
}
