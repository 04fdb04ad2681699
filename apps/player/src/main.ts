import "./player.css";
import "./dialog.css";
import "./keys/keys.css";
import "./layouts/index.css";
import { framePng } from "@amberdeck/emulator/media";
import { cartOfPage, type ReplayHook } from "@amberdeck/exporter";
import { deckHook, pageOptions } from "@amberdeck/runtime/browser";
import { Attention } from "./attention.ts";
import { startFreePlay } from "./free-play.ts";
import { attachInput } from "./keys/input.ts";
import { element, mark, say } from "./page.ts";
import { controls, type PagePlayer } from "./player.ts";
import { PlaytestPage } from "./playtest/playtest.ts";
import { attachToolbar } from "./toolbar.ts";

async function start(): Promise<PagePlayer> {
  const address = pageOptions(location.search);
  const page = cartOfPage((id) => element(id).textContent ?? "");
  const { cart, settings } = page;
  element("title").textContent = cart.title;
  mark("bare", settings.bare);
  if (settings.ideAddress) Object.assign(element("ide"), { href: settings.ideAddress, hidden: false });
  const playtest = settings.playtest && new PlaytestPage(cart, settings.scenarios, settings.playtest.build, address);
  const player = playtest?.player ?? (await startFreePlay(page, address));
  attachToolbar(player);
  await attachInput(player, settings.bare);
  const attention = new Attention(player);
  playtest?.begin(attention);
  player.paused = address.paused;
  return player;
}

const started = start();
started.catch((error: Error) => say(`The cart cannot start: ${error.message}`));

const hook = deckHook({
  controls,
  ready: () => started,
  async step(ticks) {
    const player = await started;
    player.step(ticks);
    await player.run.stored;
  },
  report: async () => (await started).run.session.report(),
  png: async () => framePng((await started).frame),
});

const play: ReplayHook["play"] = async (file, bytes) => {
  // An empty step waits its turn behind the calls made before.
  await hook.step(0);
  return (await started).play(file, bytes);
};

window.amberdeck = Object.assign(hook, { play });
