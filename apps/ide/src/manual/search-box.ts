// The script of every page of the manual. It makes the search box work.
import { finderOf, type Hit } from "./finder.ts";

const form = document.querySelector("form") as HTMLFormElement;
const field = form.elements.namedItem("words") as HTMLInputElement;
const list = form.querySelector("ul") as HTMLUListElement;
const count = form.querySelector("output") as HTMLOutputElement;
/** The manual's top folder. */
const top = new URL(/* @vite-ignore */ ".", import.meta.url);

let finder: Promise<ReturnType<typeof finderOf>> | undefined;

function element(tag: string, ...children: (Node | string)[]): HTMLElement {
  const made = document.createElement(tag);
  made.append(...children);
  return made;
}

function entryOf({ address, page, heading, excerpt }: Hit): HTMLElement {
  const title = element("b", heading === page ? page : `${page} › ${heading}`);
  return element("li", Object.assign(element("a", title, excerpt), { href: new URL(address, top).href }));
}

function show(hits: readonly Hit[], note: string): void {
  list.replaceChildren(...hits.map(entryOf));
  count.value = note;
}

async function search(): Promise<void> {
  try {
    finder ??= fetch(new URL("sections.json", top)).then(async (response) => finderOf(await response.json()));
    const hits = (await finder)(field.value);
    show(hits, hits.length === 0 && field.value.trim() !== "" ? "No page has all of those words." : "");
  } catch {
    finder = undefined;
    show([], "The search could not be loaded. Check the connection, and type again.");
  }
}

field.addEventListener("input", search);
field.addEventListener("focus", search);
list.addEventListener("click", () => show([], ""));

form.addEventListener("submit", async (event) => {
  event.preventDefault();
  await search();
  list.querySelector("a")?.click();
});

form.addEventListener("keydown", (event) => {
  const stops = [field, ...list.querySelectorAll("a")];
  const by = { ArrowDown: 1, ArrowUp: -1 }[event.key];
  if (event.key === "Escape") show([], "");
  if (by === undefined) return;
  event.preventDefault();
  stops[stops.indexOf(event.target as HTMLAnchorElement) + by]?.focus();
});

addEventListener("pointerdown", ({ target }) => form.contains(target as Node) || show([], ""));
addEventListener("keydown", (event) => {
  if (event.key !== "/" || event.target === field) return;
  event.preventDefault();
  field.select();
});
