import { element } from "./page.ts";
import type { PagePlayer } from "./player.ts";

function saveReplay({ cart, run }: PagePlayer): void {
  const name = cart.name.replace(/[^\p{L}\p{N}_-]+/gu, "-");
  const href = URL.createObjectURL(new Blob([run.replay()], { type: "application/octet-stream" }));
  const download = `${name}-${run.session.setup.seed}-${run.session.ticks}.replay`;
  Object.assign(document.createElement("a"), { href, download }).click();
  URL.revokeObjectURL(href);
}

export function attachToolbar(player: PagePlayer, nextSeed: () => number): void {
  let muted = false;
  element("pause").onclick = () => {
    player.paused = !player.paused;
  };
  element("restart").onclick = () => player.restart(nextSeed());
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
