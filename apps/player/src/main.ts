import "./player.css";
import { framePng } from "@amberdeck/emulator/media";
import { cartOfPage, type ReplayHook } from "@amberdeck/exporter";
import {
  attachKeyboard,
  attachMouse,
  type Bindings,
  Controls,
  DEFAULT_BINDINGS,
  deckHook,
  loadBindings,
  pageOptions,
} from "@amberdeck/runtime/browser";
import { showKeypad } from "./keypad.ts";
import { element, say } from "./page.ts";
import { PagePlayer } from "./player.ts";
import { RecordedRun } from "./run.ts";
import { SavedDeck } from "./saved-deck.ts";
import { Starts } from "./starts.ts";
import { attachToolbar } from "./toolbar.ts";

const controls = new Controls();

function storedBindings(): Bindings {
  try {
    return loadBindings(localStorage);
  } catch {
    // A sandboxed frame may not so much as name its storage.
    return DEFAULT_BINDINGS;
  }
}

async function attachInput(player: PagePlayer): Promise<void> {
  const display = element("display");
  const bindings = storedBindings();
  attachKeyboard(display, controls, () => bindings);
  attachMouse(display, controls, () => player.run.session.top.kind === "experience");
  // The keys work only while the display has focus, and nothing else here needs to keep it after a click.
  document.addEventListener("click", ({ detail }) => detail > 0 && display.focus());
  display.focus();
  await showKeypad(controls, bindings);
}

async function start(): Promise<PagePlayer> {
  const options = pageOptions(location.search);
  const page = cartOfPage((id) => element(id).textContent ?? "");
  const { cart } = page;
  element("title").textContent = cart.title;
  const deck = new SavedDeck(page, say);
  const starts = new Starts(page.scenarios, options);
  const player = new PagePlayer(cart, controls, deck, await RecordedRun.live(cart, starts.next(), deck));
  attachToolbar(player, starts);
  await attachInput(player);
  player.paused = options.paused;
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
