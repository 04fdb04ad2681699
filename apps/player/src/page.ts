export function element(id: string): HTMLElement {
  const found = document.getElementById(id);
  if (!found) throw new Error(`this page is damaged: it has no ${id}`);
  return found;
}

/** Shows a line beside the title. */
export function say(message: string): void {
  element("status").textContent = message;
}
