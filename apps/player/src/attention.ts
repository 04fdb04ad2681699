import { create, element, focusGame, mark } from "./page.ts";
import type { PagePlayer } from "./player.ts";

/** These keys move through the page or begin a shortcut, and say nothing of wanting to play. */
const PASSING_KEYS = ["Tab", "Shift", "Control", "Alt", "Meta"];

/** Settles at the next click or key. The key does nothing else, since the player could not yet see the game. */
function nextInput(): Promise<void> {
  const listening = new AbortController();
  const options = { capture: true, signal: listening.signal };
  return new Promise<void>((resolve) => {
    const onKey = (event: KeyboardEvent): void => {
      if (PASSING_KEYS.includes(event.key) || event.ctrlKey || event.altKey || event.metaKey) return;
      resolve();
      if ((event.target as Element).closest("dialog, header")) return;
      event.preventDefault();
      event.stopPropagation();
      focusGame();
    };
    addEventListener("click", () => resolve(), options);
    addEventListener("keydown", onKey, options);
  }).finally(() => listening.abort());
}

/**
 * Decides when the game has the player's attention. A page of its own has it from the start. Inside another page the
 * game touches neither focus nor scrolling until it is clicked, and waits again whenever the focus leaves it.
 */
export class Attention {
  /** Settles when the page may take the focus. */
  readonly given: Promise<void>;
  private waiting: Promise<void> | undefined;

  constructor(private readonly player: PagePlayer) {
    const isFramed = window.self !== window.top;
    // The PC's keys work only while the display has the focus, and nothing else needs to keep it after a click.
    document.addEventListener("click", ({ detail, target }) => {
      if (detail > 0 && !(target as Element).closest("#menu, #more")) focusGame();
    });
    // A script takes pictures of a paused page, so nothing may lie over its display.
    player.watch(() => element("veil").toggleAttribute("hidden", !this.waiting || player.paused));
    if (isFramed) addEventListener("blur", () => this.wait("go on"));
    else focusGame();
    this.given = isFramed ? this.wait("play") : Promise.resolve();
  }

  /** Stops the game under the words "Click to ..." until there is a click, a tap or a key. */
  wait(purpose: string): Promise<void> {
    if (this.waiting) return this.waiting;
    const verb = matchMedia("(pointer: coarse)").matches ? "Tap" : "Click";
    element("veil").replaceChildren(
      create("b", {}, this.player.cart.title),
      create("span", { className: "prompt" }, `${verb} to ${purpose}`),
    );
    mark("waiting", true);
    this.waiting = nextInput().then(() => {
      this.waiting = undefined;
      mark("waiting", false);
    });
    return this.player.holdFor(this.waiting);
  }
}
