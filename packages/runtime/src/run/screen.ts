import { Display, type ErrorScreen, type KeyHint, type OutcomeScreen, Overlay } from "../display/index.ts";
import type { FieldValue } from "../state/schema.ts";
import { type ByteString, fromText, sliceBytes } from "../text/index.ts";
import type { Activity, CartValue } from "./cart-tier.ts";
import type { Deck } from "./deck.ts";
import { isIdleRoot, keyHints } from "./foreground.ts";
import { MENU_HINTS, PAUSE_LABELS } from "./pause-menu.ts";
import type { OpenSurface } from "./router/open-surface.ts";

const NOTICE_TICKS = 40;
const LONGEST_NOTICE = 512;

function showField(value: FieldValue): string {
  if (typeof value === "object") return value.length === 0 ? "none" : value.map(showField).join(" ");
  return value === true ? "yes" : value === false ? "no" : String(value);
}

/** Decides what each tick's frame shows, and whether the top surface has to draw for it. */
export class Screen {
  readonly display: Display;
  readonly overlay = new Overlay();
  /** What the keys did at the last redraw. */
  private hints: readonly KeyHint<ByteString>[] = [];
  /** The content area was painted anew in this tick. */
  redrawn = false;
  /** Set by `(redraw)` and by a moving tween. If it is set during drawing, the next tick redraws. */
  redrawAsked = false;
  /** The surface whose picture is in the frame. */
  private drawn: OpenSurface | null = null;
  private notice: ByteString = "";
  private noticeEnds = 0;

  constructor(private readonly deck: Deck) {
    this.display = new Display(deck.chassis.frame);
  }

  get shownHints(): readonly KeyHint<ByteString>[] {
    return this.deck.menu ? MENU_HINTS : this.hints;
  }

  notify(text: ByteString): void {
    this.notice = sliceBytes(text, 0, LONGEST_NOTICE);
    this.noticeEnds = this.deck.clock + NOTICE_TICKS;
  }

  paint(): void {
    const { top } = this.deck.router;
    const isStale = top.needsRedraw || this.deck.clock >= top.view.staleAt;
    if (isStale || this.redrawAsked || top.def.kind === "experience") this.redraw();
    this.finish();
  }

  /** Shows the pause menu as it stands, or takes it away. */
  showMenu(): void {
    const { menu } = this.deck;
    this.display.showMenu(
      menu && { items: menu.choices.map((choice) => PAUSE_LABELS[choice]), selected: menu.selected },
    );
  }

  /** Paints the cells that the top surface has so far, for a debugger that has stopped in its `on-draw`. */
  showCells(): void {
    const { top, stack } = this.deck.router;
    const backdrop = top.def.seeThrough ? stack.at(-2)?.picture?.bits : null;
    this.display.compose(top.view, "mode", null, null, backdrop);
  }

  showError(error: ErrorScreen): void {
    this.hints = [];
    this.redrawn = true;
    this.display.showError(error);
    this.finish();
  }

  /** Paints the chrome, and anything of the system's that lies over the content. */
  finish(): void {
    const { clock, router, run, title } = this.deck;
    const { def } = router.top;
    this.display.finishFrame({
      tick: clock,
      kind: def.kind,
      title: router.top === router.root ? title : def.title,
      notice: clock < this.noticeEnds ? this.notice : null,
      credits: run.state.credits,
      hints: this.shownHints,
    });
  }

  private redraw(): void {
    const { deck, display } = this;
    const { top, stack, transitionAt } = deck.router;
    this.redrawAsked = false;
    this.redrawn = true;
    this.overlay.redrawn();
    this.hints = Object.freeze(keyHints(deck));
    if (transitionAt === deck.clock) display.beginTransition(transitionAt);
    if (this.drawn !== top) this.keepPicture();
    if (isIdleRoot(deck)) {
      top.picture = null;
      if (display.painting) display.showOutcome(this.lastOutcome());
    } else if (!deck.chassis.skipsDrawing) {
      this.draw(stack.length - 1);
    }
    top.needsRedraw = false;
    deck.charge(display.composer.takeWork());
  }

  /** Composes the frame for the surface at a level of the stack. */
  private draw(level: number): void {
    const { router } = this.deck;
    const surface = router.stack[level];
    const { kind, seeThrough, onDraw, onHud } = surface.def;
    const backdrop = seeThrough ? this.pictureAt(level - 1) : null;
    surface.view.beginFrame(this.deck.clock);
    router.whileOnTop(surface, () =>
      this.display.compose(surface.view, kind, this.painter(onDraw, "draw"), this.painter(onHud, "hud"), backdrop),
    );
    this.drawn = surface;
  }

  /** A surface that was covered before it ever drew is drawn now, once. */
  private pictureAt(level: number): Uint8Array | null {
    const surface = this.deck.router.stack[level];
    if (surface.picture === null) {
      this.draw(level);
      this.keepPicture();
    }
    return surface.picture?.bits ?? null;
  }

  /** Any surface may come to lie under a see-through one, so each keeps its picture when it is covered. */
  private keepPicture(): void {
    const { drawn } = this;
    if (drawn && !drawn.closed) drawn.picture = Object.freeze({ bits: this.display.picture() });
    this.drawn = null;
  }

  private painter(handler: CartValue, activity: Activity): (() => void) | null {
    const { top } = this.deck.router;
    return handler === null ? null : () => top.cart.call(handler, [], activity, top);
  }

  private lastOutcome(): OutcomeScreen {
    const { lastCommit, title } = this.deck;
    if (lastCommit === null) return { title, rows: [] };
    const fields = Object.entries(lastCommit.value).map(([field, value]) => [field, showField(value)]);
    const paid = lastCommit.changes
      .filter(({ what }) => what === "credits" || what === "reputation")
      .map(({ what, from, to }) => [`deck ${what}`, `${from} → ${to}`]);
    const rows = [...fields, ...paid].map(([name, value]) => [fromText(name), fromText(value)] as const);
    return { title: fromText(lastCommit.schema.toUpperCase()), rows };
  }
}
