import { type CartFiles, type CartPart, followPath } from "@amberdeck/emulator/cart";

/** What a cart says of itself: the first paragraph of the comment that its `src/main.lsp` begins with. */
export function summaryOf(files: CartFiles, { root }: CartPart): string {
  const source = new TextDecoder().decode(files.get(followPath("src/main.lsp", root) ?? ""));
  const paragraph = /^(?:;+ *[^;\s].*\r?\n)+/.exec(source)?.[0] ?? "";
  return paragraph.replace(/\s*^;+ */gm, " ").trim();
}
