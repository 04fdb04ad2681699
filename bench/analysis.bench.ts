import { Analysis, type CartText } from "@amberdeck/cart-lisp/analysis";
import { readSource, SymbolTable } from "@amberdeck/cart-lisp/language";
import type { Cart } from "@amberdeck/emulator/cart";
import { cartIn } from "./cart-in.ts";

const LIMIT = 4 * 1024 * 1024;

/** The least CPU time of several runs, in milliseconds. */
function cost(rounds: number, work: (round: number) => unknown): number {
  const times = Array.from({ length: rounds }, (_, round) => {
    const start = process.cpuUsage();
    work(round);
    const { user, system } = process.cpuUsage(start);
    return (user + system) / 1000;
  });
  return Math.min(...times);
}

/** Ten lines of ordinary code, with a macro call and a sprite. */
const block = (n: number): string => `;; Thing ${n}.
(defsprite art-${n} (frame "#.#" ".#."))
(let count-${n} 0)
(defn step-${n} (x y)
  (let far (vec-distance (vec x y) (vec 512 292)))
  (when (< far 40) (inc! count-${n}))
  (dotimes (i count-${n})
    (draw-sprite 'art-${n} (+ x (* i 8)) y 'align 'center))
  (draw-text (format "%d" count-${n}) x y))

`;

function repeated(piece: (n: number) => string, most: number, before = "", after = ""): CartText {
  let text = before;
  for (let n = 0; n < most && text.length < LIMIT - 1000; n++) text += piece(n);
  return { sources: [{ path: "main.lsp", text: text + after }] };
}

const icebreaker = await cartIn("public/carts/icebreaker");

function shipped(): CartText {
  const texts = new Map<Cart, CartText>();
  const textOf = (cart: Cart): CartText => {
    const text = texts.get(cart) ?? {
      sources: cart.sources.map(({ path, bytes }) => ({ path, text: new TextDecoder().decode(bytes) })),
      uses: new Map([...cart.uses].map(([alias, used]) => [alias, textOf(used)])),
    };
    texts.set(cart, text);
    return text;
  };
  return textOf(icebreaker);
}

const INC = "(defmacro inc! (x) `(set ,x (+ ,x 1)))\n";
const ALL = Number.POSITIVE_INFINITY;
const CARTS: [name: string, make: () => CartText, rounds: number][] = [
  ["icebreaker", shipped, 30],
  ["3,000 lines", () => repeated(block, 300, INC), 20],
  ["30,000 lines", () => repeated(block, 3000, INC), 3],
  ["4 MB of the same", () => repeated(block, ALL, INC), 1],
  ["4 MB of unbound names", () => repeated((n) => `(let bound-${n} unbound-${n})\n`, ALL), 1],
  ["4 MB in one body", () => repeated((n) => `(let a${n} a0)`, ALL, "(defn f (a0)", "1)"), 1],
  ["4 MB of unclosed lists", () => repeated(() => "(a (b\n", ALL), 1],
];

const rows = CARTS.map(([cart, make, rounds]) => {
  const { sources, uses } = make();
  const { path: file, text } = sources[sources.length - 1];
  const typed = (round: number): CartText => ({
    uses,
    sources: [...sources.slice(0, -1), { path: file, text: `${text}\n(dra${round})` }],
  });
  let analysis = new Analysis({ sources, uses });
  const keystroke = cost(rounds, (round) => {
    analysis = new Analysis(typed(round), analysis.memo);
  });
  const completion = cost(rounds, () => analysis.completions({ file, line: text.split("\n").length + 1, column: 5 }));
  globalThis.gc?.();
  const heap = process.memoryUsage().heapUsed;
  const isReadable = analysis.diagnostics.every(({ code }) => code !== "syntax");
  const read = (): unknown => sources.map(({ path, text }) => readSource(path, Buffer.from(text), new SymbolTable()));
  return {
    cart,
    "keystroke, ms": Math.round(keystroke),
    "times the reader's": isReadable ? Number((keystroke / cost(rounds, read)).toFixed(1)) : "",
    "completion, ms": Math.round(completion),
    "heap, MB": Math.round(heap / 1e6),
  };
});
console.table(rows);
