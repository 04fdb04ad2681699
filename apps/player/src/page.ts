export function element(id: string): HTMLElement {
  const found = document.getElementById(id);
  if (!found) throw new Error(`this page is damaged: it has no ${id}`);
  return found;
}

/** A new element. Strings among its children are text, and never markup. */
export function create<Tag extends keyof HTMLElementTagNameMap>(
  tag: Tag,
  properties: Partial<HTMLElementTagNameMap[Tag]> = {},
  ...children: (Node | string)[]
): HTMLElementTagNameMap[Tag] {
  const made = Object.assign(document.createElement(tag), properties);
  made.append(...children);
  return made;
}

/** Sets `data-NAME` on the body, from which the style sheets take the page's state. */
export function mark(name: string, isOn: boolean): void {
  document.body.toggleAttribute(`data-${name}`, isOn);
}

/** Shows a line beside the game, for as long as it takes to read. */
export function say(message: string): void {
  element("status").style.setProperty("--letters", String(message.length));
  element("status").replaceChildren(...(message ? [create("span", {}, message)] : []));
}

/** Gives the PC's keys to the game, unless a dialog has them. It never scrolls a page around this one. */
export function focusGame(): void {
  if (!document.querySelector("dialog[open]")) element("display").focus({ preventScroll: true });
}
