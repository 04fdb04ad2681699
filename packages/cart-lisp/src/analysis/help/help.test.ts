import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { cart } from "../testing/cart.ts";

const GAME = `(defsprite ship (disc 4)) (defsprite rock (disc 9))
(defoutcome haul (field result (enum clean caught)) (field bags int))
(defmission job (goal loot primary "Loot") (phase in bay))
`;
const inBay = (clauses) => `${GAME}(defsurface bay experience (outcome haul) (control fire "FIRE" EVAL) ${clauses})`;

describe("completion", () => {
  const offered = (program, trigger?) => {
    const { analysis, at } = cart(program);
    return analysis.completions(at, trigger)?.items ?? [];
  };
  const labels = (program, trigger?) => offered(program, trigger).map(({ label }) => label);

  test.each([
    ["(on-draw () (draw-sprite '¦))", ["ship", "rock"]],
    ["(on-draw () (draw-sprite (if t 'ship 'r¦) 1 2))", ["ship", "rock"]],
    ["(on-draw () (draw-link 1 2 3 4 '¦))", ["style", "weight", "phase", "ink", "shade", "fade"]],
    ["(on-draw () (draw-sprite 'ship (vec 1 2) 'flip '¦))", ["x", "y", "xy"]],
    ["(on-draw () (draw-sprite 'ship at 'flip '¦x))", ["x", "y", "xy"]],
    ["(on-tick () (push-surface '¦))", ["bay"]],
    ["(on-tick () (goal-complete '¦))", ["loot"]],
    ["(on-tick () (held? '¦))", ["fire"]],
    ["(on-tick () (resolve '¦))", ["result", "bags"]],
    ["(on-tick () (resolve 'bags 1 '¦))", ["result"]],
    ["(on-tick () (resolve 'result '¦))", ["clean", "caught"]],
    ["(on-tick () (commit-outcome 'haul 'result '¦))", ["clean", "caught"]],
    ["(on-tick () (emit 'alarm) (emit '¦))", ["alarm"]],
    [
      "(¦)",
      [
        "title",
        "offer",
        "transition",
        "see-through",
        "on-enter",
        "on-exit",
        "on-event",
        "on-draw",
        "on-hud",
        "control",
        "on-tick",
      ],
    ],
  ])("in %s offers %j", (clauses, names) => expect(labels(inBay(clauses))).toEqual(names));

  test("offers keys in a command, and kinds in a surface", () => {
    expect(labels("(defsurface s mode (command ¦))")).toContain("PAD-2");
    expect(labels("(defsurface s ¦)")).toEqual(["mode", "tactical", "experience"]);
  });

  test("offers the locals in scope first, then globals, then the language", () => {
    const names = labels("(let lives 3) (defn f (a) (let b 1) (print l¦) (let c 1) c) (defn g (d) d)");
    expect(names.slice(0, 3)).toEqual(["a", "b", "lives"]);
    expect(names).toEqual(expect.not.arrayContaining(["c", "d", "l"]));
  });

  test("offers functions first at the head of a call, with their usage", () => {
    const items = offered("(let lives 3) (defn hurt (by) by) (¦)");
    expect(items[0]).toMatchObject({ label: "hurt", detail: "(hurt by)" });
    expect(items.find(({ label }) => label === "draw-sprite").detail).toMatch(/^\(draw-sprite sprite x y/);
  });

  test("works in a form that is not closed yet, and through a macro", () => {
    expect(labels(`${GAME}(defn f (speed)\n  (print (+ sp¦\n\n(defn g () 1)`)[0]).toBe("speed");
    expect(labels(`${GAME}(defn f ()\n  (sprite-width '¦`)).toEqual(["ship", "rock"]);
    expect(labels("(defmacro with-it (x) `(do (let it 1) ,x)) (with-it (print i¦))")[0]).toBe("it");
  });

  test("after a space, speaks only where a name is wanted, and brings the quote", () => {
    expect(offered(inBay("(on-draw () (draw-sprite ¦))"), " ").map(({ text }) => text)).toEqual(["'ship", "'rock"]);
    expect(labels("(print ¦)", " ")).toEqual([]);
  });

  test.each(['(defsprite a (frame "#."¦))', '(print "a"¦)', "(print (abs 1)¦)"])(
    "offers nothing against the end of a string or a list: %s",
    (program) => expect(labels(program)).toEqual([]),
  );

  test("fills in a new clause's shape", () => {
    expect(offered("(defsurface s mode (on-k¦))").find(({ label }) => label === "on-key").text).toBe(
      "on-key (key class ms) $0",
    );
  });

  test("offers the cart's fields and symbols for other quoted data", () => {
    expect(labels(`${GAME}(get '¦ '((depth . 1)))`)).toEqual(expect.arrayContaining(["result", "bags", "depth"]));
  });

  test.each(['(print "dr¦")', "; dr¦", "(defn dr¦ () 1)", "(+ 1¦)"])("is silent in %s", (program) => {
    expect(labels(program)).toEqual([]);
  });
});

describe("signature help", () => {
  test.each([
    ["(draw-sprite ¦)", "sprite"],
    ["(draw-sprite 'a x ¦)", "x y"],
    ["(draw-sprite 'a (vec 1 2) ¦)", "['option value]..."],
    ["(draw-gauge 1 2 ¦", "w h"],
    ["(get 'a (list 1¦))", "items..."],
    ["(defn hurt (who by) 1) (hurt 1 ¦)", "by"],
    ["(defmacro m (a . more) 1) (m 1 2 ¦)", "more..."],
    ["(defsurface s mode (command EVAL ¦))", "LABEL"],
    ["(defn f () 1 ¦)", undefined],
    ["(draw-spr¦)", undefined],
  ])("in %s points at %s", (program, word) => {
    const { analysis, at } = cart(program);
    const help = analysis.signatureHelp(at);
    expect(help?.label.slice(...help.parameters[help.active].label)).toBe(word);
  });
});

describe("hover", () => {
  test.each([
    ["(cla¦mp 1 2 3)", /\(clamp x lo hi\).*; Example.*; gives/s],
    ["(draw-¦text 1 2 3)", /May be called in on-draw.*'align/s],
    [";; Takes a *life*.\n(defn hurt (by) by)\n(hu¦rt 1)", /\(hurt by\).*Takes a \\\*life\\\*/s],
    ["(let lives 3) ; left to lose\n(print li¦ves)", /\(let lives 3\).*left to lose/s],
    ["(defsurface s mode (on-¦draw ()))", /\(on-draw \(\) \.\.\.\).*Paints/s],
    [inBay("(on-tick () (resolve 'res¦ult 1))"), /field result.*haul.*enum clean caught/s],
    ["(draw-text 1 2 3 'al¦ign 'left)", /option of `draw-text`.*top-left/],
    ["(defmacro sq (x) `(* ,x ,x)) (s¦q 3)", /expands to.*\(\* 3 3\)/s],
  ])("over %s", (program, says) => {
    const { analysis, at } = cart(program);
    expect(analysis.hover(at).markdown).toMatch(says);
  });
});

describe("definitions and references", () => {
  const places = (ranges) => ranges.map(({ file, line, column }) => `${file}:${line}:${column}`);

  test("cross files", () => {
    const { analysis, at } = cart({ "a.lsp": "(defn f () (g¦))", "b.lsp": "\n(defn g () (g))" });
    expect(places(analysis.definitions(at))).toEqual(["b.lsp:2:7"]);
    expect(places(analysis.references(at))).toEqual(["a.lsp:1:13", "b.lsp:2:7", "b.lsp:2:13"]);
  });

  test("keep to the variable, not to its spelling", () => {
    const { analysis, at } = cart("(let x 1)\n(defn f (x)\n(let x (+ ¦x 1))\nx)");
    expect(places(analysis.references(at))).toEqual(["main.lsp:2:10", "main.lsp:3:11"]);
  });

  test("lead from a name in data to what is so named", () => {
    const { analysis, at } = cart(`${GAME}(pick '(ship ro¦ck))`);
    expect(places(analysis.definitions(at))).toEqual(["main.lsp:1:38"]);
  });

  test("lead to the macro call that made a name up", () => {
    const { analysis, at } = cart(
      '(defmacro def-x (n) `(let ,(string->symbol (str n "-x")) 0))\n(def-x ship)\nship¦-x',
    );
    expect(places(analysis.definitions(at))).toEqual(["main.lsp:2:2"]);
  });
});

describe("rename", () => {
  const renamed = (program, name = "new") => {
    const { analysis, at, edited } = cart(program);
    const edits = analysis.rename(at, name);
    return edits.refused ?? edited(edits);
  };

  test.each([
    ["(let o¦ld 1) (defn f (old) old) (print old 'old)", "(let new 1) (defn f (old) old) (print new 'old)"],
    [
      "(defsprite o¦ld (disc 1)) (let old 1) (sprite-width 'old) (pick '(old))",
      "(defsprite new (disc 1)) (let old 1) (sprite-width 'new) (pick '(new))",
    ],
    [
      "(defoutcome o (field o¦ld int) (commit (o) (get 'old o)))",
      "(defoutcome o (field new int) (commit (o) (get 'new o)))",
    ],
    [
      "(defsprite le¦ft (disc 1)) (draw-sprite 'left 1 2 'align 'left)",
      "(defsprite new (disc 1)) (draw-sprite 'new 1 2 'align 'left)",
    ],
    [
      "(defn o¦ld () 1) (defmacro used () `(+ (old) (old))) (defmacro idle () `(old)) (used)",
      "(defn new () 1) (defmacro used () `(+ (new) (new))) (defmacro idle () `(new)) (used)",
    ],
    [
      "(defmacro swap! (a b) `(do (let k ,a) (set ,a ,b) (set ,b k))) (defn f (x¦ y) (swap! x y))",
      "(defmacro swap! (a b) `(do (let k ,a) (set ,a ,b) (set ,b k))) (defn f (new y) (swap! new y))",
    ],
    [
      "(defmacro sq (v) `(do (let x ,v) (* x x))) (defn f (¦x) (sq x))",
      "(defmacro sq (v) `(do (let x ,v) (* x x))) (defn f (new) (sq new))",
    ],
    [
      "(defmacro foe (n) `(do (defsprite ,n (disc 1)) (defn ,n () 1))) (foe bat) (b¦at) (sprite-width 'bat)",
      "(defmacro foe (n) `(do (defsprite ,n (disc 1)) (defn ,n () 1))) (foe new) (new) (sprite-width 'new)",
    ],
    ["(deftunable o¦ld 1 (range 1 2)) (print old)", "(deftunable new 1 (range 1 2)) (print new)"],
  ])("in %s", (program, result) => expect(renamed(program)).toBe(result));

  test.each([
    ["(c¦ar nil)", "head", /not this cart's/],
    ["(let o¦ld 1)", "two words", /cannot be written/],
    ["(let o¦ld 1)", "12", /cannot be written/],
    ["(let o¦ld 1)", "list", /language's own/],
    ["(let o¦ld 1) (defn f (n) (+ n old))", "n", /would change what the code means/],
    ["(defn f (o¦ld) (list old))", "list", /would change what the code means/],
    ["(defsprite o¦ld (disc 1)) (defsprite b (disc 1))", "b", /would change/],
    ['(defmacro d (n) `(let ,(string->symbol (str n "-x")) 0)) (d a) a¦-x', "b", /makes up the name/],
    ["(let o¦ld 1) (print old", "new", /syntax/],
  ])("in %s to %s is refused", (program, name, why) => expect(renamed(program, name)).toMatch(why));

  test("reaches into cart.toml, with quotes where a key needs them", () => {
    const manifest = { path: "cart.toml", text: 'ship = "ship.png"' };
    const { analysis, at, edited } = cart("(sprite-width 'sh¦ip)", {
      art: [{ kind: "sprite", name: "ship", file: "ship.png", manifest, at: 0 }],
    });
    expect(edited(analysis.rename(at, "tug"), "cart.toml")).toBe('tug = "ship.png"');
    expect(edited(analysis.rename(at, "tug!"), "cart.toml")).toBe('"tug!" = "ship.png"');
  });
});

test.each([
  [2, "(> n lives)", []],
  [2, "(> n livse)", [/livse is never bound.*did you mean lives/]],
  [3, "(> n lives)", [/n is never bound/]],
  [2, "(any? (fn (x) (is x n)) '(a b))", []],
  [2, "(> n", [/unclosed list/]],
])("a breakpoint's condition at line %i is checked in that line's scope: %s", (line, code, messages) => {
  const { analysis } = cart("(let lives 3) (defn f (n)\n  (print n))\n(f lives)");
  expect(analysis.conditionFaults("main.lsp", line, code)).toEqual(messages.map((each) => expect.stringMatching(each)));
});

test("the outline lists definitions in order, with their handlers and members", () => {
  const { analysis } = cart(`(let n 0) (defmacro foe (n) \`(defn ,n () 1)) (foe bat)
    (defoutcome haul (field bags int)) (defsurface s mode (title "S") (command EVAL "GO") (on-draw ()))`);
  const flat = ({ name, kind, children }) => [`${kind} ${name}`, ...children.flatMap(flat)];
  expect(analysis.outline("main.lsp").flatMap(flat)).toEqual([
    "variable n",
    "macro foe",
    "function bat",
    "definition haul",
    "member bags",
    "definition s",
    "handler command EVAL",
    "handler on-draw",
  ]);
});

describe("expanding the macro at the cursor", () => {
  const MACROS = "(defmacro sq (x) `(* ,x ,x)) (defmacro quad (x) `(sq (sq ,x)))";
  const expansion = (program) => {
    const { analysis, at } = cart(`${MACROS} ${program}`);
    return analysis.expansion(at);
  };

  test("shows one step, and all of them", () => {
    expect(expansion("(quad (abs ¦2))")).toMatchObject({
      once: "(sq (sq (abs 2)))",
      fully: "(* (* (abs 2) (abs 2)) (* (abs 2) (abs 2)))",
    });
  });

  test("shows the language's own macros too", () => {
    expect(expansion("(sq (wh¦en t 1))").once).toBe("(if t (do 1) nil)");
  });

  test("finds none in a plain call", () => expect(expansion("(if t (abs ¦1))")).toBeUndefined());
});

test("no question fails, at any place in any damaged cart", () => {
  const whole = inBay(`(on-enter (args) (resolve 'result 'clean 'bags (format "%d" 1)))
    (on-draw () (dotimes (i 3) (let* ((a 1)) (case a ((1) (draw-sprite 'ship i a 'scale (sq 2)))))))`);
  const text = `(defmacro sq (x . r) \`(* ,x ,@r . ,x))\n(define (f a) (condition-case e a (error e)))\n${whole}`;
  const place = fc.nat(text.length);
  const damage = fc.tuple(
    place,
    fc.nat(12),
    fc.constantFrom("", "(", ")", "()", "'", '"', " . ", ",", " 1 ", " nil ", "`", " sq "),
  );
  fc.assert(
    fc.property(fc.array(damage, { maxLength: 3 }), place, (damages, cursor) => {
      const damaged = damages.reduce((so, [at, cut, put]) => so.slice(0, at) + put + so.slice(at + cut), text);
      const { analysis, at } = cart(`${damaged.slice(0, cursor)}¦${damaged.slice(cursor)}`);
      for (const question of [
        "completions",
        "signatureHelp",
        "hover",
        "definitions",
        "references",
        "expansion",
        "selections",
      ])
        analysis[question](at);
      analysis.rename(at, "other");
      analysis.outline(at.file);
      return analysis.diagnostics.every(({ line, endLine }) => line >= 1 && endLine >= line);
    }),
    { seed: 4, numRuns: Number(process.env.RUNS ?? 80) },
  );
});
