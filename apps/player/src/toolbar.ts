import { element } from "./page.ts";
import type { PagePlayer } from "./player.ts";
import type { Starts } from "./starts.ts";

function saveReplay({ cart, run }: PagePlayer): void {
  const name = cart.name.replace(/[^\p{L}\p{N}_-]+/gu, "-");
  const href = URL.createObjectURL(new Blob([run.replay()], { type: "application/octet-stream" }));
  const download = `${name}-${run.session.setup.seed}-${run.session.ticks}.replay`;
  Object.assign(document.createElement("a"), { href, download }).click();
  URL.revokeObjectURL(href);
}

/** Says which of the page's scenarios is being played, and offers the one after it. */
function attachScenarios(player: PagePlayer, starts: Starts): void {
  const show = (): void => {
    const { place, following } = starts;
    element("title").textContent = [player.cart.title, place].filter(Boolean).join(" · ");
    element("next").hidden = following === undefined;
    element("next").textContent = `Next: ${following}`;
  };
  element("next").onclick = () => {
    starts.moveOn();
    show();
    return player.restart(starts.next());
  };
  show();
}

export function attachToolbar(player: PagePlayer, starts: Starts): void {
  attachScenarios(player, starts);
  let muted = false;
  element("pause").onclick = () => {
    player.paused = !player.paused;
  };
  element("restart").onclick = () => player.restart(starts.next());
  element("mute").onclick = () => {
    muted = !muted;
    player.speaker.setMuted(muted);
    element("mute").textContent = muted ? "Unmute" : "Mute";
  };
  element("save").onclick = () => saveReplay(player);
  element("full").hidden = !document.fullscreenEnabled;
  element("full").onclick = () =>
    document.fullscreenElement ? document.exitFullscreen() : document.documentElement.requestFullscreen();
}
