/** Tells which of a drop's files are parts of carts: all in a folder that holds Lisp or a cart.toml, or beside a cart.toml. */
export function claimCarts(names: readonly string[]): (name: string) => boolean {
  if (names.some((name) => name.toLowerCase() === "cart.toml")) return () => true;
  const topOf = (name: string): string => name.slice(0, name.indexOf("/") + 1);
  const carts = new Set(names.filter((name) => /\/(cart\.toml|[^/]*\.lsp)$/i.test(name)).map(topOf));
  return (name) => carts.has(topOf(name));
}
