import type { PageCart } from "@amberdeck/exporter";
import { download } from "@amberdeck/runtime/browser";
import { element, say } from "./page.ts";
import { PagePlayer } from "./player.ts";
import { RecordedRun } from "./run.ts";
import { showProgress } from "./saves/progress-dialog.ts";
import { SavedDeck } from "./saves/saved-deck.ts";
import { type Address, Starts } from "./starts.ts";
import { offer } from "./toolbar.ts";

/** A page that is no playtest: the player restarts at will, and what is earned is kept. */
export async function startFreePlay(page: PageCart, address: Address): Promise<PagePlayer> {
  const { cart } = page;
  const deck = new SavedDeck(page, say);
  const starts = new Starts(page.settings.scenarios, address);
  const nextRun = (): Promise<RecordedRun> => RecordedRun.live(cart, starts.next(), deck);
  const player = new PagePlayer(cart, await nextRun());
  // The old run stands still meanwhile, or it could earn what the new one does not start with.
  const restart = (): Promise<void> => player.holdFor(nextRun().then((run) => player.switchTo(run)));
  const fileStem = cart.name.replace(/[^\p{L}\p{N}_-]+/gu, "-");
  const showPlace = (): void => {
    element("place").textContent = starts.place ?? "";
    element("next").hidden = starts.following === undefined;
    element("next").textContent = `Next: ${starts.following}`;
  };

  offer("restart", restart);
  offer("next", () => {
    starts.moveOn();
    showPlace();
    return restart();
  });
  offer("your-save", () => player.holdFor(showProgress(deck, `${fileStem}.save.json`, restart)));
  offer("save-replay", () => {
    const { run } = player;
    download(`${fileStem}-${run.session.setup.seed}-${run.session.ticks}.replay`, run.replay());
  });
  showPlace();
  return player;
}
