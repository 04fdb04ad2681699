import { fitDisplay, SCREEN_HEIGHT, SCREEN_WIDTH } from "./fit.ts";

/** A browser shrinks a canvas by blending two rows at a time, which below this scale all but skips some. */
const LEAST_BLENDED_SCALE = 2 / 3;

/**
 * A dither that is shrunk makes moiré patterns on the screen. Drawing the frame again half a pixel over prevents that,
 * since each pixel becomes the mean of four.
 */
function evenOutDither(context: CanvasRenderingContext2D | OffscreenCanvasRenderingContext2D): void {
  context.drawImage(context.canvas, 0.5, 0.5);
}

/**
 * Shows frames on a canvas, sized to `box`: in whole device pixels when they fit, and smoothly shrunk when they do not.
 * The box must get its size from the page and not from the canvas.
 */
export class Presenter {
  private readonly context: CanvasRenderingContext2D;
  private readonly observer = new ResizeObserver(() => this.fit());
  private blended = false;
  private frame: ImageData | undefined;
  private fullSize: OffscreenCanvasRenderingContext2D | undefined;

  constructor(
    private readonly canvas: HTMLCanvasElement,
    private readonly box: HTMLElement,
    private readonly options: { readonly fillsSmallBox?: boolean } = {},
  ) {
    canvas.setAttribute("aria-label", "Deck display");
    canvas.tabIndex = 0;
    this.context = canvas.getContext("2d", { alpha: false }) as CanvasRenderingContext2D;
    this.observer.observe(box);
    // Zooming changes the pixel ratio, and may leave the box as it is.
    window.addEventListener("resize", this.fit);
    this.fit();
  }

  /** Shows 1024 x 600 RGBA pixels. They are drawn again after a resize, so they must stay until the next call. */
  show(pixels: Uint8ClampedArray<ArrayBuffer>): void {
    if (this.frame?.data !== pixels) this.frame = new ImageData(pixels, SCREEN_WIDTH, SCREEN_HEIGHT);
    this.draw();
  }

  dispose(): void {
    this.observer.disconnect();
    window.removeEventListener("resize", this.fit);
  }

  private draw(): void {
    const { canvas, context, frame } = this;
    if (!frame) return;
    if (canvas.width === SCREEN_WIDTH) {
      context.putImageData(frame, 0, 0);
      if (this.blended) evenOutDither(context);
      return;
    }
    this.fullSize ??= new OffscreenCanvas(SCREEN_WIDTH, SCREEN_HEIGHT).getContext("2d") ?? undefined;
    if (!this.fullSize) return;
    this.fullSize.putImageData(frame, 0, 0);
    evenOutDither(this.fullSize);
    context.imageSmoothingQuality = "high";
    context.drawImage(this.fullSize.canvas, 0, 0, canvas.width, canvas.height);
  }

  /** A centred canvas may begin in the middle of a pixel, and a screenshot of it would then be a pixel too large. */
  private snapToPixels(): void {
    const { style } = this.canvas;
    Object.assign(style, { position: "relative", left: "0", top: "0" });
    const { x, y } = this.canvas.getBoundingClientRect();
    Object.assign(style, { left: `${Math.round(x) - x}px`, top: `${Math.round(y) - y}px` });
  }

  private readonly fit = (): void => {
    const { canvas } = this;
    const room = this.box.getBoundingClientRect();
    const { scale, cssWidth, cssHeight } = fitDisplay(
      room.width,
      room.height,
      devicePixelRatio,
      this.options.fillsSmallBox,
    );
    canvas.style.width = `${cssWidth}px`;
    canvas.style.height = `${cssHeight}px`;
    this.snapToPixels();
    const blended = !Number.isInteger(scale);
    canvas.style.imageRendering = blended ? "auto" : "pixelated";
    const backing = scale < LEAST_BLENDED_SCALE ? scale : 1;
    const width = Math.max(1, Math.round(SCREEN_WIDTH * backing));
    if (canvas.width === width && this.blended === blended) return;
    this.blended = blended;
    canvas.width = width;
    canvas.height = Math.max(1, Math.round(SCREEN_HEIGHT * backing));
    this.draw();
  };
}
