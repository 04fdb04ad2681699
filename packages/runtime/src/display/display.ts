import { type Chrome, paintChrome, sameChrome } from "./chrome.ts";
import { Composer } from "./composer.ts";
import { Framebuffer } from "./framebuffer.ts";
import { hashFrame } from "./hash.ts";
import { Pen } from "./pen.ts";
import { CONTENT_BOTTOM, CONTENT_TOP, type SurfaceKind } from "./screen.ts";
import {
  type ErrorScreen,
  type Menu,
  type OutcomeScreen,
  paintError,
  paintMenu,
  paintOutcome,
} from "./system-screens.ts";
import { paintRemains, TRANSITION_TICKS } from "./transition.ts";
import type { View } from "./view.ts";

/**
 * The canonical frame. A tick may call `beginTransition`, then `compose` or one of the `show` methods, and must end
 * with `finishFrame`.
 *
 * What it keeps between ticks is frozen, so snapshots share it and live data is the same with painting on or off.
 */
export class Display {
  readonly composer: Composer;
  /** The content area's own picture, while a transition or the menu is painted over it. */
  private covered: { readonly bits: Uint8Array } | null = null;
  private transition: { readonly old: Uint8Array; readonly tick: number } | null = null;
  private menu: Menu | null = null;
  /** What rows 0 and 74 show now. */
  private chrome: Chrome | null = null;

  constructor(readonly frame = new Framebuffer()) {
    this.composer = new Composer(frame);
  }

  get painting(): boolean {
    return this.frame.painting;
  }

  /**
   * While this is off, no pixels are painted. After it is switched on again, the content area is stale until it is next
   * composed.
   */
  set painting(on: boolean) {
    if (on === this.frame.painting) return;
    this.frame.painting = on;
    this.covered = null;
    this.transition = null;
    this.chrome = null;
  }

  hash(): string {
    return hashFrame(this.frame.packed());
  }

  /** The packed frame as it was last composed, with no transition or menu over it. It is null while painting is off. */
  picture(): Uint8Array | null {
    return this.painting ? (this.covered?.bits ?? this.frame.packed()) : null;
  }

  /** Paints the content area for a surface, on black or on an earlier `picture`. Pass null for a handler that it lacks. */
  compose(
    view: View,
    kind: SurfaceKind,
    onDraw: (() => void) | null,
    onHud: (() => void) | null,
    backdrop: Uint8Array | null = null,
  ): void {
    this.covered = null;
    this.composer.compose(view, kind, onDraw, onHud, this.painting ? backdrop : null);
  }

  /** Call before composing the new picture. The frames of `tick` to `tick + 3` mix it with the one shown now. */
  beginTransition(tick: number): void {
    if (!this.painting || this.transition?.tick === tick) return;
    this.transition = Object.freeze({ old: this.frame.packed(), tick });
  }

  /** Takes the content area's place, and ends any transition and the menu. */
  showError(error: ErrorScreen): void {
    this.transition = null;
    this.menu = null;
    if (this.painting) paintError(this.blankPen(), error);
  }

  /** Call this in place of `compose` when root is on top and the cart has drawn nothing there. */
  showOutcome(outcome: OutcomeScreen): void {
    if (this.painting) paintOutcome(this.blankPen(), outcome);
  }

  /** The menu lies over every frame from the next `finishFrame`. Null takes it away, and the picture is as it was. */
  showMenu(menu: Menu | null): void {
    this.menu = menu && Object.freeze({ items: [...menu.items], selected: menu.selected });
  }

  /** Paints the transition and the menu, if any, and the chrome if it differs. Calling it twice does no harm. */
  finishFrame(chrome: Chrome): void {
    if (!this.painting) return;
    const { frame, menu } = this;
    if (this.transition !== null && chrome.tick - this.transition.tick >= TRANSITION_TICKS) this.transition = null;
    const { transition, covered } = this;
    if (covered !== null) frame.unpack(covered.bits, CONTENT_TOP, CONTENT_BOTTOM);
    this.covered = transition === null && menu === null ? null : (covered ?? Object.freeze({ bits: frame.packed() }));
    if (transition !== null && this.covered !== null) {
      paintRemains(frame, this.covered.bits, transition.old, chrome.tick - transition.tick);
    }
    if (menu !== null) paintMenu(new Pen(frame, CONTENT_TOP, CONTENT_BOTTOM), menu);
    if (this.chrome !== null && sameChrome(this.chrome, chrome)) return;
    paintChrome(frame, chrome);
    this.chrome = Object.freeze({ ...chrome, hints: chrome.hints.map((hint) => ({ ...hint })) });
  }

  private blankPen(): Pen {
    const pen = new Pen(this.frame, CONTENT_TOP, CONTENT_BOTTOM);
    this.covered = null;
    pen.clear();
    return pen;
  }
}
