import { DEAF, listeningOf } from "@amberdeck/emulator/session";
import { attachNub, type Bindable, keyLegend } from "@amberdeck/runtime/browser";
import { layoutFor, type PageLayout } from "../layouts/layout.ts";
import { create, element, mark } from "../page.ts";
import { controls, type PagePlayer } from "../player.ts";
import { offer } from "../toolbar.ts";
import { buildKeypad } from "./keypad.ts";
import { offeredKeys } from "./offered.ts";
import { attachSliding } from "./sliding.ts";
import { ThumbKeys } from "./thumb-keys.ts";

/** Wraps `show` so that it runs only for a value that differs from the last, since most ticks change nothing here. */
function onChange<Value>(show: (value: Value) => void): (value: Value) => void {
  let shown: string | undefined;
  return (value) => {
    const text = JSON.stringify(value);
    if (text !== shown) show(value);
    shown = text;
  };
}

function showLegend(entries: ReturnType<typeof keyLegend>): void {
  const items = entries.map(({ keys, text }) =>
    create("li", {}, ...keys.map((key) => create("kbd", {}, key)), ` ${text}`),
  );
  element("legend").replaceChildren(...items);
}

function showLayout({ arrangement, thumb, rowKey, showsTitle, hasMenu }: PageLayout): void {
  const { dataset, style } = document.body;
  dataset.layout = arrangement;
  style.setProperty("--thumb", `${thumb}px`);
  style.setProperty("--row-key", `${rowKey}px`);
  mark("title", showsTitle);
  mark("menu", hasMenu);
  if (!hasMenu) element("more").togglePopover(false);
}

/** Shows the keys that do something now, in the way that suits the device, and lays the page out around them. */
export function showKeys(player: PagePlayer, pcKey: (key: Bindable) => string, isBare: boolean): void {
  const coarse = matchMedia("(pointer: coarse)");
  const thumbKeys = new ThumbKeys();
  const show = {
    legend: onChange(showLegend),
    keys: onChange(thumbKeys.show.bind(thumbKeys)),
    layout: onChange(showLayout),
  };
  const buttons = isBare ? 1 : 2 + document.querySelectorAll("#ide:not([hidden]), #comment:not([hidden])").length;
  /** A laptop may have a touch screen and a tablet a keyboard, so each also gets the other's keys while it uses them. */
  let lastUsed: "keyboard" | "touch" | undefined;
  let isWhole = false;

  const update = (): void => {
    const { session, isOver } = player.run;
    const hints = isOver ? [] : session.hints();
    const listening = isOver ? DEAF : listeningOf(session);
    const { steers, heard } = listening;
    const offered = offeredKeys(hints, listening);
    const isTouch = coarse.matches || lastUsed === "touch";
    // A key that only `on-key` takes has no label, so the strip gives the name by which the game calls it.
    const unlabelled = heard.filter((key) => !key.startsWith("PAD-") && !hints.some(({ keys }) => keys.includes(key)));
    const named = [...hints, ...unlabelled.map((key) => ({ keys: [key], label: key }))];
    show.legend(keyLegend(named, pcKey, steers ? { isCaptured: document.pointerLockElement !== null } : undefined));
    const keys = isWhole ? 0 : offered.length + (steers ? 2 : 0);
    const { clientWidth: width, clientHeight: height } = document.documentElement;
    const layout = layoutFor({ width, height, isTouch, keys, buttons });
    show.layout(layout);
    show.keys({ offered, rows: layout.rows });
    mark("touch", isTouch);
    mark("keyboard", !isTouch || lastUsed === "keyboard");
    mark("whole", isWhole);
    mark("steers", steers);
  };
  const use = (device: typeof lastUsed): void => {
    lastUsed = device;
    update();
  };

  buildKeypad(pcKey);
  for (const nub of ["left-nub", "right-nub"]) attachNub(element(nub), controls);
  attachSliding(element("arrows"), () => player.run.session.top.kind === "experience");
  // A key that is held for long is no request for the browser's menu.
  element("keys").oncontextmenu = (event) => event.preventDefault();
  offer("all-keys", () => {
    isWhole = !isWhole;
    element("all-keys").ariaPressed = String(isWhole);
    update();
  });
  element("display").addEventListener("keydown", () => use("keyboard"));
  // The layout changes only once the finger has lifted, or what it was aiming at would move.
  addEventListener("click", (event) => (event as PointerEvent).pointerType === "touch" && use("touch"));
  addEventListener("resize", update);
  coarse.addEventListener("change", update);
  document.addEventListener("pointerlockchange", update);
  player.watch(update);
}
