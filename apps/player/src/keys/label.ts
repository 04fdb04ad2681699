import { create } from "../page.ts";

const MEASURED_PIXELS = 100;
const ruler = create("canvas").getContext("2d");

/** Words for a key's face. The style sheet sizes them by `--ems`, which is the width of the widest in this device's font. */
export function keyLabel(tag: "b" | "small" | "span", text: string): HTMLElement {
  const label = create(tag, {}, text);
  if (ruler)
    ruler.font = `${tag === "b" ? "bold" : ""} ${MEASURED_PIXELS}px ${getComputedStyle(document.body).fontFamily}`;
  const widths = text.split(" ").map((word) => ruler?.measureText(word).width ?? 0);
  label.style.setProperty("--ems", String(Math.max(1, ...widths) / MEASURED_PIXELS));
  return label;
}
