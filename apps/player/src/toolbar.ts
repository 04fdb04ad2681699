import { element, focusGame, mark } from "./page.ts";
import type { PagePlayer } from "./player.ts";

/** Shows one of the page's buttons, and gives it its work. The keys then go back to the game. */
export function offer(id: string, work: () => unknown): void {
  const button = element(id);
  button.hidden = false;
  button.onclick = () => {
    element("more").togglePopover(false);
    focusGame();
    return work();
  };
}

/** The game stands still while the menu is open, which on a small screen lies over it. */
function attachMenu(player: PagePlayer): void {
  const more = element("more");
  more.addEventListener("beforetoggle", ({ newState }) => {
    if (newState !== "open") return;
    const closed = new Promise((resolve) => more.addEventListener("beforetoggle", resolve, { once: true }));
    void player.holdFor(closed).then(() => document.hasFocus() && focusGame());
  });
}

/** The buttons that every page has. */
export function attachToolbar(player: PagePlayer): void {
  attachMenu(player);
  element("pause").onclick = () => {
    player.paused = !player.paused;
    // Someone who paused from the keyboard stays on the button, to resume in the same way.
    if (!player.paused) focusGame();
  };
  player.watch(() => {
    const label = player.paused ? "Resume" : "Pause";
    if (element("pause").textContent !== label) element("pause").textContent = label;
    mark("paused", player.paused);
  });
  let muted = false;
  offer("mute", () => {
    muted = !muted;
    player.speaker.setMuted(muted);
    element("mute").textContent = muted ? "Unmute" : "Mute";
  });
  offer("full", () =>
    document.fullscreenElement ? document.exitFullscreen() : document.documentElement.requestFullscreen(),
  );
  element("full").hidden = !document.fullscreenEnabled;
}
