import { applyEdits, Source } from "@amberdeck/cart-lisp/analysis/syntax";
import { completeFiles, packZip } from "@amberdeck/emulator/cart";
import { describe, expect, test } from "vitest";
import { Workspace } from "./index.ts";

const [MAIN, SAFE, COMMON] = ["src/main.lsp", "../safe/src/main.lsp", "../common/src/main.lsp"];
const DECK = {
  "cart.toml": '[cart]\nname = "heist"\nincludes = ["../common"]\n[uses]\nvault = "../safe"\n',
  [MAIN]: `(let stage 0)
(deflistener listen click (count) (bump! stage) (emit 'alarm))
(defmission job
  (phase crack vault/dial (args '((clicks . 3))) (gate (o) (is (get 'result o) 'open))))
(defn cart-init () (push-surface 'vault/dial))`,
  "../safe/cart.toml": '[cart]\nname = "safe"\nincludes = ["../common"]\n',
  [SAFE]: `(let stage 0)
(defoutcome cracking (field result (enum open left)))
(defsurface manual mode)
;; Turn it until it opens.
(defsurface dial tactical
  (offer (hears alarm) (tells click))
  (outcome cracking)
  (on-enter (args) (set stage (get 'clicks args)))
  (command CAR "TURN" (bump! stage) (emit 'click stage) (emit 'creak) (resolve 'result 'open))
  (on-event (topic) (when (is topic 'alarm) (sprite-width 'pip))))`,
  "../common/cart.toml": '[cart]\nname = "common"\n',
  [COMMON]: "(defmacro bump! (name) `(set ,name (+ ,name 1)))\n(defsprite pip (disc 12))",
};

const bytesOf = (texts) => new Map(Object.entries<string>(texts).map(([path, text]) => [path, Buffer.from(text)]));

function workspaceOf(files) {
  const workspace = new Workspace();
  workspace.update(files);
  return workspace;
}

/** The deck, with more text at the end of some files. A `¦` in that is the cursor. */
function deck(more = {}) {
  const marked = { ...DECK };
  for (const [path, text] of Object.entries(more)) marked[path] = `${DECK[path] ?? ""}\n${text}`;
  const texts = Object.fromEntries(Object.entries(marked).map(([path, text]) => [path, text.replace("¦", "")]));
  const workspace = workspaceOf(bytesOf(texts));
  const sourceOf = (file) => new Source(file, texts[file]);
  const extentOf = ({ file, endLine, endColumn, ...start }) => ({
    start: sourceOf(file).offsetAt(start),
    end: sourceOf(file).offsetAt({ line: endLine, column: endColumn }),
  });
  const textAt = (range) => texts[range.file].slice(extentOf(range).start, extentOf(range).end);
  const placeOf = (file, offset) => ({ file, ...sourceOf(file).positionAt(offset) });
  const [file, text] = Object.entries(marked).find(([, each]) => each.includes("¦")) ?? [MAIN, ""];
  return {
    texts,
    analysis: workspace.analysisOf(file),
    at: placeOf(file, text.indexOf("¦")),
    /** In the last character of the first place where a file has this text. */
    on: (file, word) => placeOf(file, texts[file].indexOf(word) + word.length - 1),
    shown: (ranges) => ranges.map((range) => `${range.file}:${range.line} ${textAt(range)}`),
    said: workspace.diagnostics.map(
      (each) => `${each.file} ${each.severity} ${each.code} ${textAt(each)}: ${each.message}`,
    ),
    edited: (edits) =>
      Object.fromEntries(
        Object.entries(texts).map(([path, text]) => {
          const own = edits.filter(({ file }) => file === path).map((edit) => ({ ...extentOf(edit), text: edit.text }));
          return [path, applyEdits(text, own)];
        }),
      ),
  };
}

describe("diagnostics", () => {
  test("carts that share a helper, a global's name and two topics raise no alarm", () => {
    expect(deck().said).toEqual([]);
  });

  // biome-ignore format: one mistake a line
  test.each([
    [MAIN, "(push-surface 'vault/manual)", /error not-offered vault\/manual: vault does not offer its surface manual.*safe\/src\/main.lsp:3/],
    [MAIN, "(defmission other (phase p vault/manual))", /error not-offered vault\/manual/],
    [MAIN, "(push-surface 'vault/dail)", /error unknown-name vault\/dail.*did you mean vault\/dial/],
    [MAIN, "(push-surface 'safe/dial)", /error unknown-name safe\/dial/],
    [MAIN, "(push-surface 'dial)", /error unknown-name dial.*vault\/dial/],
    [MAIN, "(last-outcome 'cracking)", /error unknown-name cracking/],
    [SAFE, "(start-mission 'job)", /error unknown-name job/],
    [MAIN, "(push-surface 'vault/dial (list 1 (fn () 2)))", /error crossing \(fn \(\) 2\).*a function cannot cross/],
    [MAIN, "(push-surface 'vault/dial `((done ,cart-init)))", /error crossing `.*a function cannot cross/],
    [MAIN, "(let fuse (after 9 cart-init)) (push-surface 'vault/dial fuse)", /error crossing fuse.*a timer cannot/],
    [MAIN, "(defmission other (phase p vault/dial (args (cons 'w (make-tween 0)))))", /error crossing \(make-tween 0\)/],
    [MAIN, "(emit 'alarm (vector 1))", /warning crossing \(vector 1\): vault\/dial hears alarm, and a vector/],
    [SAFE, "(emit 'click car)", /warning crossing car: dial tells click/],
    [MAIN, "(deflistener ear creak (n))", /warning crossing creak.*only if dial has \(offer \(tells creak\)\)/],
    [MAIN, "(emit 'alram)", /warning crossing alram.*did you mean alarm/],
    [MAIN, "(push-surface 'vault/dial nil (fn (o) (get 'reslt o)))", /warning unknown-name reslt.*did you mean result/],
    [MAIN, "(defmission other (phase p vault/dial (gate (o) (case (get 'result o) (opne 1)))))", /opne.*did you mean open/],
    [MAIN, "(defsprite pip (disc 1))", /warning defined-twice pip.*common\/src\/main.lsp:2/],
    [SAFE, "(defn bump! (x) x)", /warning defined-twice bump!.*common\/src\/main.lsp:1/],
    [SAFE, "(print (- 1))", /warning one-operand/],
    [COMMON, "(print (- 1))", /warning one-operand \(- 1\): \(- x\)/],
    [COMMON, "(defn start () (start-mission 'job))", /error unknown-name job: in the cart safe: /],
    ["../safe/src/old.lsp", "1", /never loaded.* \.\.\/safe\/cart.toml/],
  ])("in %s, %s is reported once", (file, text, finding) => {
    const { said } = deck({ [file]: text });
    expect(said).toEqual([expect.stringMatching(finding)]);
    expect(said[0].startsWith(`${file} `)).toBe(true);
  });

  test.each([
    [MAIN, "(is (current-surface) 'vault/manual)"],
    [SAFE, "(is (current-surface) 'heist/lobby)"],
    [MAIN, "(defsurface dial mode) (push-surface 'dial cart-init)"],
    [MAIN, "(emit 'private cart-init) (push-surface 'vault/dial (map car '((1))) cart-init)"],
    [COMMON, "(set seen t) (defn unused () 1)"],
  ])("in %s, %s raises no alarm", (file, text) => expect(deck({ [file]: text }).said).toEqual([]));

  test("a surface of a cart that is reached through another can be seen on top, but not pushed", () => {
    const nested = {
      "../safe/cart.toml": '[uses]\ninner = "../lock"',
      "../lock/cart.toml": '[cart]\nname = "lock"',
      "../lock/src/main.lsp": "(defsurface pins mode (offer))",
      [SAFE]: "(push-surface 'inner/pins)",
    };
    const said = (code) => deck({ ...nested, [MAIN]: code }).said;
    expect(said("(is (current-surface) 'lock/pins)")).toEqual([]);
    expect(said("(is (current-surface) 'lock/pnis)")).toEqual([expect.stringContaining("warning unknown-name")]);
    expect(said("(push-surface 'lock/pins)")).toEqual([expect.stringContaining("error unknown-name")]);
    expect(said("(push-surface 'vault/inner/pins)")).toEqual([expect.stringContaining("error unknown-name")]);
  });

  test("a global that only a replay reads is read", () => {
    const code = { [MAIN]: "(defn on-key (key) (set last-key key))" };
    expect(deck(code).said).toEqual([expect.stringContaining("never-read last-key")]);
    expect(deck({ ...code, "replays/a.replay": "(replay 1) (at 1 (expect last-key))" }).said).toEqual([]);
  });

  test("a sprite that two manifests define is reported", () => {
    const art = '[sprites]\nkey = "key.png"';
    expect(deck({ "cart.toml": art, "../common/cart.toml": art }).said).toEqual([
      expect.stringMatching(/^cart.toml warning defined-twice key.*common\/cart.toml:5/),
    ]);
  });

  test("a missing cart is the one fault, and stops a rename", () => {
    const { said, analysis, on } = deck({ "cart.toml": 'lost = "../lost"' });
    expect(said).toEqual([expect.stringMatching(/^cart.toml error cart-file.*no cart at \.\.\/lost/)]);
    expect(analysis.rename(on(MAIN, "stage"), "step").refused).toContain("cart.toml");
  });
});

describe("help", () => {
  test.each([
    ["(push-surface '¦)", ["vault/dial"]],
    ["(push-surface 'vault/¦)", ["vault/dial"]],
    ["(defmission other (phase p ¦))", ["vault/dial"]],
    ["(emit '¦)", ["alarm", "click"]],
    ["(push-surface 'vault/dial nil (fn (o) (get '¦ o)))", ["result"]],
    ["(push-surface 'vault/dial nil (fn (o) (is (get 'result o) '¦)))", ["open", "left"]],
  ])("%s completes to %j", (text, labels) => {
    const { analysis, at } = deck({ [MAIN]: text });
    expect(analysis.completions(at).items.map(({ label }) => label)).toEqual(labels);
  });

  test("a used cart completes to its own names, and not to those of the cart that uses it", () => {
    const { analysis, at } = deck({ [SAFE]: "(b¦)" });
    const labels = analysis.completions(at).items.map(({ label }) => label);
    expect([labels.includes("bump!"), labels.includes("cart-init")]).toEqual([true, false]);
  });

  test("hover tells what an offered surface gives, hears and tells", () => {
    const { analysis, on } = deck();
    const text = (word) => analysis.hover(on(MAIN, word)).markdown.replaceAll("\\", "");
    expect(text("vault/dial")).toMatch(
      /Turn it until.*Outcome: result \(enum open left\).*Hears: alarm.*Tells: click/s,
    );
    expect(text("listen click")).toContain("Crosses from: vault/dial");
  });

  test.each([
    ["vault/dial", `${SAFE}:5 dial`],
    ["'result", `${SAFE}:2 result`],
    ["'alarm", `${SAFE}:6 alarm`],
    ["bump!", `${COMMON}:1 bump!`],
    ["bump! stage", `${MAIN}:1 stage`],
  ])("%s is defined at %s", (word, place) => {
    const { analysis, on, shown } = deck();
    expect(shown(analysis.definitions(on(MAIN, word)))).toEqual([place]);
  });
});

describe("rename", () => {
  test.each([
    [MAIN, "vault/dial", "dial"],
    [SAFE, "defsurface dial", "dial"],
    [MAIN, "'alarm", "alarm"],
    [SAFE, "tells click", "click"],
    [MAIN, "'result", "result"],
    [SAFE, "field result", "result"],
    [SAFE, "enum open", "open"],
    [SAFE, "'clicks", "clicks"],
    [MAIN, "bump!", "bump!"],
    [COMMON, "pip", "pip"],
  ])("from %s at %s reaches every cart", (file, word, name) => {
    const { analysis, on, edited, texts } = deck();
    const everywhere = new RegExp(`\\b${name}(?![a-z])`, "g");
    const expected = Object.entries(texts).map(([path, text]) => [path, text.replace(everywhere, "new")]);
    expect(edited(analysis.rename(on(file, word), "new"))).toEqual(Object.fromEntries(expected));
  });

  test("leaves another cart's global of the same name alone", () => {
    const { analysis, on, edited, texts } = deck();
    expect(edited(analysis.rename(on(SAFE, "stage"), "new"))).toEqual({
      ...texts,
      [SAFE]: texts[SAFE].replaceAll("stage", "new"),
    });
  });

  test("offers only the surface's own name, and takes the new one with or without the alias", () => {
    const { analysis, on, shown } = deck();
    const at = on(MAIN, "vault/dial");
    expect(shown([analysis.renamable(at)])).toEqual([`${MAIN}:4 dial`]);
    expect(analysis.rename(at, "vault/knob")).toEqual(analysis.rename(at, "knob"));
  });

  test.each([
    [COMMON, "bump!", "cart-init"],
    [MAIN, "vault/dial", "manual"],
    [MAIN, "listen click", "creak"],
  ])("from %s at %s to %s is refused, as it would clash in another cart", (file, word, name) => {
    const { analysis, on } = deck();
    expect(analysis.rename(on(file, word), name).refused).toContain("would change what the code means");
  });
});

test("a used zip is checked and known, and is never edited", async () => {
  const zipped = {
    "cart.toml": '[cart]\nname = "safe"',
    "src/main.lsp": "(defsurface dial mode (offer)) (print (- 1))",
  };
  const files = bytesOf({
    "cart.toml": '[cart]\nname = "heist"\n[uses]\nsafe = "safe.zip"',
    [MAIN]: "(push-surface 'safe/dial)",
  }).set("safe.zip", await packZip(bytesOf(zipped)));
  const workspace = workspaceOf(await completeFiles(files));
  expect(workspace.diagnostics).toMatchObject([{ file: "safe.zip/src/main.lsp", code: "one-operand" }]);
  const renamed = workspace.analysisOf(MAIN).rename({ file: MAIN, line: 1, column: 22 }, "knob");
  expect(renamed.refused).toContain("is inside safe.zip");
});
