import { describe, expect, test } from "vitest";
import { builtinSignatures } from "../language/index.ts";
import { wholeCodeOf } from "../signature/index.ts";
import { VERBS } from "../verbs/index.ts";
import { MOST_OF_A_SEVERITY } from "./survey/findings.ts";
import { FORMS } from "./survey/walker.ts";
import { MOST_NODES } from "./syntax/parse.ts";
import { cart, findings } from "./testing/cart.ts";

const SHIP = "(defsprite ship (disc 4))";
const SCHEMA =
  '(defoutcome haul (field result (enum clean caught)) (field bags (int 0 9)) (field note string (default "")))';
const drawing = (code) => `${SHIP} (defsurface s tactical (on-draw () ${code}))`;
const ticking = (code) => `${SHIP} (defsurface s experience (control fire "FIRE" EVAL) (on-tick () ${code}))`;
const resolving = (code) => `${SCHEMA} (defsurface s mode (outcome haul) (command EVAL "GO" ${code}))`;

// A program with its mistake in «», what is said of it, and what the quick fix makes of the marked text.
// biome-ignore format: one program a line
const MISTAKES: [string, string, RegExp, string?][] = [
  ["(let score 0) (print «scroe»)", "warning unbound", /never bound, so it is nil; did you mean score\?/, "score"],
  ["(deftunable pace 1 (range 0 9)) (print pace) (defscenario a (set «pase» 2))", "error unknown-name", /no tunable is named pase/, "pace"],
  ["(defsurface vault mode) (defscenario a (surface «valt» 1))", "error unknown-name", /no surface is named valt/, "vault"],
  ["(let score 0) (+ «scroe» 1)", "error unbound", /did you mean score/, "score"],
  ["(defn f (width) «widht»)", "warning unbound", /did you mean width/, "width"],
  ["(«lenght» '(1))", "error unbound", /cannot be called; did you mean length/, "length"],
  ["(let x 0) («setq» x 1)", "error unbound", /this Lisp writes set/, "set"],
  ["(defsurface s mode) («on-draw» () 1)", "error unbound", /directly in a defsurface/],
  ["(print «“hi”»)", "warning unbound", /curly quotes/, '"hi"'],
  ["(print «‘left»)", "warning unbound", /curly quotes/, "'left"],
  ["(print «true»)", "warning unbound", /this Lisp writes t/, "t"],
  ["(«load» \"a.lsp\")", "error unbound", /cart\.toml/],
  ["(defn f () (let go (fn (n) («go» n))) (go 1))", "error unbound", /letrec/],
  ["(defn f (c) (when c (let inner 1) (print inner)) «inner»)", "warning unbound", /end of its body/],
  ["(let score 0) (defn f () (set «socre» 1) score)", "warning unbound", /new global socre.*did you mean score/, "score"],
  ["(let x 0) (set «xx» (+ x 1))", "warning never-read", /new global xx, which nothing reads/],
  ["(let x 0) (defn f () (set «xx» (+ x 1)))", "warning never-read", /new global xx, which nothing reads/],
  [drawing("(draw-sprite «ship» 1 2)"), "error unbound", /write 'ship/, "'ship"],
  [drawing("(draw-sprite 'ship 1 2 'align «center»)"), "warning unbound", /write 'center/, "'center"],
  ["(print «:tag»)", "warning unquoted-keyword", /no keywords/, "':tag"],
  [drawing("(draw-text 1 2 3 «:scale» 2)"), "error unquoted-keyword", /quote it/, "'scale"],
  ["(«f») (defn f () 1)", "error used-early", /defined at line 1/],
  ["(let a «b») (let b 1)", "warning used-early", /not bound yet/],
  ["(defn f (xs) (let count 0) («count» even? xs))", "error not-callable", /hides the function/],
  ["(let lives 3) (defn f () («lives»))", "error not-callable", /without brackets/],
  ["(print «(1 2 3)»)", "error not-callable", /unless it is quoted/, "'(1 2 3)"],
  ["(let «list» 1)", "error protected-name", /language's own names/],
  ["(defn «max» (a) a)", "error protected-name", /cannot be assigned/],
  ["(defn f () (set «t» 1))", "error protected-name", /cannot be assigned/],
  ["(deftunable «pi» 3 (range 1 4))", "error protected-name", /cannot be assigned/],
  ["(defn f () 1)\n(defn «f» () 2)", "warning defined-twice", /line 1/],
  [`${SHIP} (defsprite «ship» (disc 5))`, "warning defined-twice", /sprite ship/],
  ["(defn f (c x) (if c («let» x 1)) x)", "warning let-in-branch", /assigns the x outside/, "set"],
  ["(defn f (c) (and c («let» y 1)) y)", "warning let-in-branch", /the global y/, "set"],
  ["(defn f (c x) (when c («let» x 1)) x)", "warning unused-let", /use set/, "set"],
  ["(defn f () («let» x 1))", "warning unused-let", /ends its body/],
  ["(«let» ((a 1) (b 2)) (+ a b))", "error scheme-let", /let\*/, "let*"],
  ["(defn f () («let» loop ((i 0)) (loop i)))", "error scheme-let", /letrec/],
  ["«(get 'a)»", "warning too-few-arguments", /alist is missing/],
  ["«(nth '(1))»", "error too-few-arguments", /i is missing/],
  ["«(cons 1)»", "error too-few-arguments", /\(cons car cdr\): cdr is missing/],
  ["(defn f () «(if 1)»)", "warning too-few-arguments", /then is missing/],
  [drawing("«(draw-sprite 'ship 1)»"), "error too-few-arguments", /y is missing/],
  [drawing("(draw-sprite 'ship 1 2 «'scale»)"), "error too-few-arguments", /no value after it/],
  ["(defn add (a b) (+ a b)) «(add 1)»", "warning too-few-arguments", /\(add a b\): b will be nil/],
  ["(print (abs 1 «2»))", "warning too-many-arguments", /dropped/],
  ["(defn id (a) a) (id 1 «2 3»)", "warning too-many-arguments", /\(id a\); these are dropped/],
  ["(set a 1 «'b 2») a", "warning too-many-arguments", /\(set name value\)/],
  ["(ticks «1»)", "error too-many-arguments", /\(ticks\)/],
  ["(«define» f (x) x)", "warning too-many-arguments", /defn/, "defn"],
  ["(defsurface s mode (on-draw («dt») (print dt)))", "warning too-many-arguments", /always nil/],
  ['(+ 1 «"2"»)', "error wrong-argument", /must be a number/],
  ["(rand-int «2.5»)", "error wrong-argument", /whole number/],
  [drawing('(draw-sprite «"ship"» 1 2)'), "error wrong-argument", /quoted name/, "'ship"],
  ["(defn f () 1) (after 1 «'f»)", "error wrong-argument", /a function/, "f"],
  ["(defn f (x) «(- x)»)", "warning one-operand", /\(- 0 x\)/, "(- 0 x)"],
  ["(defn f (x) «(/ x)»)", "warning one-operand", /\(\/ 1 x\)/, "(/ 1 x)"],
  ["(defn f (x) «(< 0 x 9)»)", "warning chained-comparison", /first two/, "(and (< 0 x) (< x 9))"],
  ["«(= 1 (rand) 2)»", "warning chained-comparison", /first two/],
  ["(defn f (x) («is» x '(1 2)))", "warning identity-comparison", /equal\?/, "equal?"],
  ["(defn f (x) (if «(bit-and x 4)» 1 2))", "warning always-true", /0 is true/, "(/= (bit-and x 4) 0)"],
  ["(let dead 0) (defn f () (set dead 1) (when «dead» 1))", "warning always-true", /always a number/, "(/= dead 0)"],
  ["(defn won? () nil) (defn f () (when «won?» 1))", "warning always-true", /is a function/, "(won?)"],
  ["(defn f (x) (cond («>» x 1)))", "warning always-true", /is a function/],
  ["(half-block-set 1 1 «0»)", "warning always-true", /0 lights/, "nil"],
  ["(cond (else 1) «(t 2)»)", "warning dead-clause", /never reached/],
  ["(case 1 («otherwise» 2))", "warning dead-clause", /else/, "else"],
  ["(defn f (xs) «(sort xs <)» xs)", "warning unused-result", /changes nothing/, "(set xs (sort xs <))"],
  ["(defn f (r) «(put 'a 1 r)» r)", "warning unused-result", /dropped/, "(set r (put 'a 1 r))"],
  ["(defn f (x) («=» x 1) x)", "warning unused-result", /use set/, "set"],
  ["(dotimes (i 3) (after 5 (fn () (print «i»))))", "warning shared-counter", /last value/],
  ["(defn f (b) `(a c . «,b»))", "warning unquote-after-dot", /not evaluated/],
  ["(defn f (b) '(a «,b»))", "warning malformed", /plain quote/],
  ["(print 1«,» 2)", "error malformed", /backquote/, ""],
  ["(defn f (a «&rest» b) (list a b))", "warning malformed", /\(a \. rest\)/, "."],
  ["(defn f («inf») 1)", "error malformed", /reads as a number/],
  ["(print 1 . «2»)", "error malformed", /apply/],
  ["'(a . «b» c)", "warning malformed", /only one form/],
  ['(format "«%03d»" 7)', "warning format", /no widths/],
  ['(format "«%f»" 7)', "warning format", /printed as it stands/, "%d"],
  ['«(format "%d of %d" 7)»', "warning format", /places for 2 and is given 1/],
  ['(notify "«\\x»01")', "warning escape", /is just x/, "\\\\x"],
  ["(* 2 «1103515245»)", "warning rounded-number", /1103515264/],
  ['(format "%d" «12345678»)', "warning printed-number", /comes out as 1\.234568e\+07/],
  ['(let prize 10000000) (notify (str "WIN " «prize»))', "warning printed-number", /comes out as 1e\+07/],
  [drawing("(draw-text (str «(* 5000 4000)») 1 2)"), "warning printed-number", /2e\+07/],
  ["(list «(* -50 0)»)", "warning printed-number", /is -0/, "(+ 0 (* -50 0))"],
  ['(defn f (misses) (format "%d" «(* -50 misses)»))', "warning printed-number", /is -0/, "(+ 0 (* -50 misses))"],
  ["(list «(floor (* (rand) 6))»)", "warning rand-gives-one", /exactly 1/, "(rand-int 6)"],
  ["(defn f (xs) (nth xs «(floor (* (length xs) (rand)))»))", "warning rand-gives-one", /one too many/, "(rand-int (length xs))"],
  ["(defn f (n) «(floor (+ 1 (* n (rand))))»)", "warning rand-gives-one", /rand-int/],
  ['(pad-right «"café"» 8)', "warning byte-width", /counts bytes, and é takes 2/],
  ['(let heart "♥") (defn f (n) (pad-left «(str heart n)» 8))', "warning byte-width", /♥ takes 3/],
  ['(pad-left 1 8 «"█"»)', "error byte-width", /cannot pad/],
  ['(defsprite a (box 4 4)) (defmap m (tile "-" a «oneway») (rows "-"))', "error definition", /did you mean one-way\?$/],
  ['(defsprite a (box 4 4)) (deftileset s (tile "-" a «tags»))', "error definition", /written \(tags TAG...\)/],
  ['(deftileset stone) (defmap m (tileset «ston») (rows "-"))', "error unknown-name", /did you mean stone/],
  ['(defmap m (rows "-")) (make-map \'m 2 2) (make-map \'«q» 2 2)', "error unknown-name", /^no tileset is named q/],
  ['(deftileset s (picture «sky» (parallax 0.5) front))', "error unknown-name", /^no sprite is named sky/],
  [resolving("(resolve 'result 'clean 'bags «(fn () 1)»)"), "error outcome", /got a function/],
  [`${resolving("nil")} (push-surface 's nil (fn (o) (get '«bgas» o)))`, "warning unknown-name", /outcome of s has no field bgas/, "bags"],
  [`${resolving("nil")} (defmission m (phase p s (gate (o) (is (get 'result o) '«claen»))))`, "warning unknown-name", /result of s is never claen/, "clean"],
  ['(notify "IT«’»S")', "warning missing-glyph", /U\+2019/, "'"],
  ['(notify "«ñ»")', "warning missing-glyph", /□/, "n"],
  ['(let s "«🙂»")', "warning missing-glyph", /U\+1F642/],
  [drawing("(draw-sprite '«shpi» 1 2)"), "error unknown-name", /no sprite is named shpi; did you mean ship/, "ship"],
  [drawing("(draw-sprite (if t 'ship '«boat») 1 2)"), "error unknown-name", /there is only ship/],
  [drawing("(draw-sprite 'ship 1 2 '«scal» 2)"), "error unknown-name", /not an option of draw-sprite/, "scale"],
  [drawing("(draw-sprite 'ship (vec 1 2) 'align '«centre»)"), "error unknown-name", /did you mean center/, "center"],
  ["(defsurface lock mode) (push-surface '«lcok»)", "error unknown-name", /no surface is named/, "lock"],
  ["(defsurface lock mode) (is (current-surface) '«lok»)", "warning unknown-name", /no surface/, "lock"],
  ['(defsurface s mode (command «EVLA» "GO"))', "error unknown-name", /not a key/, "EVAL"],
  ['(defsurface s mode (command (EVAL «long-pres») "GO"))', "error unknown-name", /gesture/, "long-press"],
  ["(defn on-key (key) (case key ((CAR «cdr») 1)))", "warning unknown-name", /not a key/, "CDR"],
  ["(defsurface s mode (on-key (k) (is k '«PAD2»)))", "warning unknown-name", /not a key/, "PAD-2"],
  ["(defbot b (surface) '«EVL»)", "error unknown-name", /not a key/, "EVAL"],
  ['(defsurface s mode) (defmission m (goal loot primary "") (phase p s)) (goal-complete \'«lot»)', "error unknown-name", /no goal/, "loot"],
  ["(defsurface s mode (outcome «haul»))", "error unknown-name", /no outcome is named haul/],
  [ticking("(held? '«fir»)"), "error unknown-name", /s has no control named fir/, "fire"],
  [`(defsurface other experience (control jump "" CAR)) ${ticking("(held? '«jump»)")}`, "error unknown-name", /s has no control/],
  [resolving("(resolve 'result 'clean «'bgas» 1)"), "error outcome", /no field bgas; did you mean bags/, "'bags"],
  [resolving("(commit-outcome 'haul 'result 'clean «'bgas» 1)"), "error outcome", /haul has no field bgas/, "'bags"],
  [resolving("(«commit-outcome» 'haul 'result 'clean)"), "error outcome", /also needs bags/],
  [resolving("(commit-outcome '«hual» 'result 'clean 'bags 1)"), "error unknown-name", /hual/, "haul"],
  ['(defsurface s mode (command (EVAL «repaet») "GO"))', "error unknown-name", /gesture/, "repeat"],
  [resolving("(«resolve» 'result 'clean)"), "error outcome", /also needs bags/],
  [resolving("(resolve 'result «'claen» 'bags 1)"), "error outcome", /enum clean caught/, "'clean"],
  [resolving("(resolve 'result 'clean 'bags «10»)"), "error outcome", /int 0 9/],
  [resolving("(resolve 'result 'clean 'bags 1 «'bags» 2)"), "error outcome", /twice/],
  [`(defn end () (resolve 'result «1» 'bags 1)) ${resolving("(end)")}`, "error outcome", /got 1/],
  ["(defsurface s mode (command EVAL \"\" (resolve «'a» 1)))", "error outcome", /takes none/],
  [ticking("(«draw-sprite» 'ship 1 2)"), "error wrong-place", /only in on-draw.*on-tick of s/],
  ["(defsurface s mode (on-draw () («draw-text» 1 2 3)))", "error wrong-place", /on-draw of s, which is mode/],
  [drawing("(«pointer-x»)"), "error wrong-place", /experience.*which is tactical/],
  [`(defn end () («pop-surface»)) ${drawing("(end)")}`, "error wrong-place", /on-draw of s/],
  [drawing("(for-each (fn (x) («pop-surface»)) '(1))"), "error wrong-place", /on-draw of s/],
  [`(defn hud () (draw-text 1 2 3)) (defsurface s experience (on-draw () (hud)) (on-tick () («hud»)))`, "error wrong-place", /calls draw-text/],
  ['(defsurface s mode (command EVAL "" («add-credits» 1)))', "error wrong-place", /only in the commit/],
  ["(defbot b (s) («notify» 1))", "error wrong-place", /the bot b/],
  ["(defn cart-init () («defsprite» a (disc 1)))", "error wrong-place", /while the cart loads/],
  ["(defn cart-init () («resolve»))", "error wrong-place", /root/],
  ["(defsurface s mode («on-tick» () 1))", "error wrong-place", /belongs to experience/],
  ["(defsurface s mode («on-drw» () 1))", "error definition", /did you mean on-draw/, "on-draw"],
  ["(defsurface s mode (on-draw «(print 1)»))", "error definition", /parameter list is missing/, "() (print 1)"],
  ["(defsurface s mode (title \"A\") («title» \"B\"))", "error definition", /twice/],
  ["(defsurface s mode (command «'EVAL» \"GO\"))", "error definition", /needs no quote/, "EVAL"],
  ["(«deftask» hunt)", "error definition", /every is missing/],
  ["«(deftunable speed 20 (range 1 9))»", "error definition", /from 1 to 9/],
  ["(defsfx zap «(notes C4 H9)»)", "error definition", /H9/],
  ["«(defn» f (x)\n  (+ x 1)\n\n(defn g () (f 1))", "error syntax", /unclosed list/],
  ["(print 1)«)»", "error syntax", /stray/, ""],
  ['(print «"a)»\n(print (str "b"))', "error syntax", /unclosed string/],
  ['\'(«"a»\n"b")', "warning malformed", /lack its closing/],
];

describe("a mistake is marked at its place, and explained", () => {
  test.each(MISTAKES)("%s", (program, kind, message, fixed) => {
    const [before, marked, after] = program.split(/[«»]/);
    const { analysis, edited } = cart(before + marked + after);
    expect(findings(before + marked + after)).toEqual([`${kind}: ${marked}`]);
    const [diagnostic] = analysis.diagnostics;
    expect(diagnostic.message).toMatch(message);
    if (fixed !== undefined) expect(edited(diagnostic.fixes[0].edits)).toBe(before + fixed + after);
    for (const { edits } of diagnostic.fixes) expect(findings(edited(edits))).toEqual([]);
  });
});

describe("a quick fix may reach past the mark", () => {
  test.each([
    ['(format "%03d|%-5s" 7 "a")', '(format "%s|%-5s" (pad-left (str 7) 3 "0") "a")'],
    ["(defn f (b) `(a . ,b))", "(defn f (b) (cons 'a b))"],
    ["(defn f (a b) `((,a . ,b)))", "(defn f (a b) `(,(cons a b)))"],
    ["(defn f (b) `(a c . ,b))", "(defn f (b) `(a c ,@b))"],
    ["(abs 1 2 3)", "(abs 1)"],
    ["(defn f (x)\n  (when (> x 1\n    (print x)))", "(defn f (x)\n  (when (> x 1)\n    (print x)))"],
    ["(defn f (x)\n  (+ x 1) ; more\n\n(f 1)", "(defn f (x)\n  (+ x 1)) ; more\n\n(f 1)"],
    [resolving("(resolve)"), resolving("(resolve 'result 'clean 'bags 0)")],
  ])("%s", (program, fixed) => {
    const { analysis, edited } = cart(program);
    expect(edited(analysis.diagnostics[0].fixes[0].edits)).toBe(fixed);
  });
});

describe("sound code raises no alarm", () => {
  test.each([
    "(defn f () (g)) (defn g () (set later 1) later)",
    "(defn f (list count) (+ (car list) count))",
    '(defn greet (name title) (print (or title "") name)) (defn hail (name title) (greet name title)) (greet 1) (hail 1)',
    "(defn all args args) (defn some (a . more) (cons a more)) (all) (some 1 2 3)",
    "(let pick 3) (defn clamp (x) x) (print pick (clamp 1))",
    "(when (bound? 'debug) (print debug))",
    "(let hook nil) (defn f () (when hook (hook)))",
    "(define lambda fn) (print (lambda (x) x))",
    "(define (area w h) (* w h)) (area 1 2)",
    "(letrec ((down (fn (n) (down n)))) (down 1))",
    "(condition-case e (raise 1) (error (error-message e)))",
    "(case 1 ((a b) 1) (c 2) (else 3))",
    "(dotimes (i 3) (for-each (fn (x) (print i x)) '(1)))",
    "(defn f (b) `(a `(c . ,b)))",
    '(print "naïve “text” for the console") (notify "café e\u0301 ♥ 100%")',
    '(format "100%% of %s" 1)',
    "(list 999999999 16777216 1e30)",
    "(defoutcome o (field result (enum won lost) (default won)))",
    drawing(
      "(let at (vec 1 2)) (draw-link at 3 4 'weight 2) (draw-link at at) (draw-panel at at \"T\") (draw-text 1 at 'scale 2)",
    ),
    "(defn banner (pixels) (if pixels (draw-text 1 2 3) (cell-print 1 1 1 0 1))) (defsurface a mode (on-draw () (banner nil))) (defsurface b tactical (on-draw () (banner t)))",
    `(let painters (list (fn () (draw-text 1 2 3)))) ${drawing("((car painters))")}`,
    `(defn paint () (draw-text 1 2 3)) (defn cart-init () (set painter paint)) ${drawing("(painter)")}`,
    drawing("(after 1 (fn () (pop-surface)))"),
    `(defn leave (plain) (if plain (resolve) (resolve 'result 'clean 'bags 0))) (defsurface p mode (on-enter (a) (leave t))) ${resolving("(leave nil)")}`,
    resolving("(apply resolve '(result clean bags 1))"),
    "(surface-open? 'root)",
    "(let last-hit nil) (defn on-key (x) (set last-hit x))",
    '(defn f (n) (format "%x %d %d %d" 16777216 9999999 (* 50 n) (+ 100 (* -50 n))))',
    "(deftunable prize 10000000 (range 0 20000000)) (print prize)",
    "(defn f (n) (list (* -1 n) (* (rand) n) (round (* (rand) n)) (< (rand) 0.5)))",
    '(defn f (n) (str "♥" (pad-left n 3 "0")))',
    `${resolving("nil")} (defn either (o) (get 'other o)) (push-surface 's nil either) (either nil)`,
  ])("%s", (program) => expect(findings(program)).toEqual([]));

  test("the example of every built-in and verb is free of errors", () => {
    const failing = [...builtinSignatures(), ...VERBS].flatMap(({ name, example }) =>
      findings(wholeCodeOf(example))
        // Examples are run where their verb is allowed.
        .filter((finding) => /^error (?!wrong-place)/.test(finding))
        .map((finding) => `${name}: ${finding}`),
    );
    // These two show how an error is caught.
    expect(failing).toEqual(["try: error wrong-argument: 5", "ignore-errors: error wrong-argument: 5"]);
  });
});

describe("a cart of several files", () => {
  test("shares its names between them, in the order of loading", () => {
    const files = { "a.lsp": "(defn f () (g 1 2))\n(g 1)", "b.lsp": "(defn g (x) x)" };
    expect(findings(files)).toEqual(["warning too-many-arguments: 2", "error used-early: g"]);
    expect(cart(files).analysis.diagnostics[1].message).toContain("b.lsp:1");
  });

  test.each([
    ["(let speed 1)", "(let speed 2)", "speed"],
    ["(defvar speed 1)", "(defvar speed 2)", "speed"],
    ["(defn f () 1) (f)", "(defn f () 2) (f)", "f"],
    ["(defn f () 1)", "(define f 2)", "f"],
    [SHIP, SHIP, "ship"],
  ])("is warned of a name that two of them define: %s and %s", (a, b, name) => {
    const files = { "a.lsp": a, "b.lsp": b };
    expect(findings(files)).toEqual([`warning defined-twice: ${name}`]);
    expect(cart(files).analysis.diagnostics).toMatchObject([
      { file: "b.lsp", message: expect.stringContaining("a.lsp:1") },
    ]);
  });

  test.each(["(set foes '(b)) foes", "(let foes (cons 'b foes))"])("may change a global of an earlier one: %s", (b) => {
    expect(findings({ "a.lsp": "(let foes '(a))", "b.lsp": b })).toEqual([]);
  });

  test("knows the art of cart.toml", () => {
    const more = {
      art: [{ kind: "map", name: "cave", file: "c.tmj", manifest: { path: "cart.toml", text: "cave" }, at: 0 }],
    };
    expect(findings("(map-cols 'cave) (sprite-width 'cave)", more)).toEqual(["error unknown-name: cave"]);
  });
});

describe("broken code", () => {
  test("is marked only for its syntax, and the forms after it are still checked", () => {
    expect(findings("(defn f (x)\n  (print (unknown x)\n\n(defn g () (- (f 1)))")).toEqual([
      "error syntax: (defn",
      "error syntax: (print",
      "warning one-operand: (- (f 1))",
    ]);
  });

  test("with an early ) raises no alarm for the lines that fell out", () => {
    expect(findings("(defn f (x)\n  (print x))\n  (print x))")).toEqual(["error syntax: )"]);
  });
});

test("every form of the language has a way of being walked", () => {
  const forms = builtinSignatures().filter(({ kind }) => kind === "form");
  expect([...FORMS.keys()].sort()).toEqual(forms.map(({ name }) => name).sort());
});

test("a flood of warnings is cut short, and hides no error", () => {
  const { analysis } = cart(`${"(print (- 1))\n".repeat(MOST_OF_A_SEVERITY + 7)}(nothing)`);
  expect(analysis.omitted).toBe(7);
  expect(analysis.diagnostics.at(-1).severity).toBe("error");
});

test("a cart that is too dense to analyse says so, and still has its syntax checked", () => {
  expect(findings(`(nothing ${"()".repeat(MOST_NODES)}))`)).toEqual(["warning cart-file: ", "error syntax: )"]);
});
