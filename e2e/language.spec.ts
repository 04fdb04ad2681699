import type { Page } from "@playwright/test";
import { expect, test } from "./support/index.ts";

const query = "paused";
const ART = `(defsprite ship (disc 4))
(defsprite rock (disc 9))
;; Twice as much.
(defn double (x) (* x 2))
(defmacro sq (x) \`(* ,x ,x))
`;

const cartOf = (main: string): Record<string, string> => ({
  "cart.toml": '[cart]\nname = "sample"\nsources = ["src/art.lsp", "src/main.lsp"]\n',
  "src/art.lsp": ART,
  "src/main.lsp": main,
});

const suggestions = (page: Page) => page.locator(".suggest-widget.visible .monaco-list-row .label-name");

test("completion and signature help guide a call as it is typed", async ({ ide, page }) => {
  await ide.open({ files: cartOf(""), query });
  await ide.openFile("src/main.lsp");
  await ide.focusEditor();
  await page.keyboard.type("(defn paint (where) (draw-spr");
  await expect(suggestions(page).first()).toHaveText("draw-sprite");
  await page.keyboard.press("Tab");
  await page.keyboard.type(" ");
  await expect(suggestions(page)).toHaveText(["ship", "rock"]);
  await expect(page.locator(".parameter-hints-widget .parameter.active")).toHaveText("sprite");
  await page.keyboard.press("Tab");
  await page.keyboard.type(" wher");
  await expect(suggestions(page).first()).toHaveText("where");
  await expect(page.locator(".parameter-hints-widget .parameter.active")).toHaveText("x y");
  await page.keyboard.press("Tab");
  await page.keyboard.type(" 'al");
  await expect(suggestions(page).first()).toHaveText("align");
  await page.keyboard.press("Tab");
  await page.keyboard.type(" 'cen");
  await expect(suggestions(page).first()).toHaveText("center");
  await page.keyboard.press("Enter");
  expect(await ide.sourceText()).toBe("(defn paint (where) (draw-sprite 'ship where 'align 'center))");
});

test("Enter after a bare name breaks the line, unless a suggestion was chosen", async ({ ide, page }) => {
  await ide.open({ files: { "src/main.lsp": "" }, query });
  await ide.focusEditor();
  await page.keyboard.type("(when done");
  await expect(suggestions(page).first()).toHaveText("tween-done?");
  await page.keyboard.type("\ndone");
  await expect(suggestions(page).first()).toHaveText("tween-done?");
  for (const key of ["ArrowDown", "ArrowUp", "Enter"]) await page.keyboard.press(key);
  expect(await ide.sourceText()).toBe("(when done\n  tween-done?)");
});

test("a def-form and its clauses complete to their shapes", async ({ ide, page }) => {
  await ide.open({ files: { "src/main.lsp": "" }, query });
  await ide.focusEditor();
  await page.keyboard.type("(defsurf");
  await expect(suggestions(page).first()).toHaveText("defsurface");
  await page.keyboard.press("Tab");
  await page.keyboard.type("door");
  await page.keyboard.press("Tab");
  await expect(suggestions(page)).toHaveText(["mode", "tactical", "experience"]);
  await page.keyboard.press("Escape");
  await page.keyboard.press("Tab");
  await page.keyboard.type(" (on-k");
  await expect(suggestions(page).first()).toHaveText("on-key");
  await page.keyboard.press("Tab");
  expect(await ide.sourceText()).toBe("(defsurface door mode (on-key (key class ms) ))");
});

test("mistakes are listed as they are typed, through macros, and a quick fix mends one", async ({ ide, page }) => {
  await ide.open({ files: cartOf("(let score 0)\n"), query });
  await ide.openFile("src/main.lsp");
  const problems = await ide.panel("Problems");
  await ide.goTo(2);
  await ide.paste("(defn f () (sq scroe))\n(defn g (x) (- x))\n");
  await expect(problems.getByRole("listitem")).toHaveText([/did you mean score\?.*main.lsp:2:16/, /\(- 0 x\)/]);
  await problems.getByRole("button", { name: /scroe/ }).click();
  await page.keyboard.press("ControlOrMeta+.");
  await expect(page.locator(".action-widget").first()).toContainText("Change to score");
  const title = page.locator(".action-widget .title", { hasText: "Change to score" });
  expect(await title.evaluate(({ scrollWidth, clientWidth }) => scrollWidth - clientWidth)).toBe(0);
  await page.keyboard.press("Enter");
  await expect(problems.getByRole("listitem")).toHaveText([/\(- 0 x\)/]);
  await expect(ide.source).toContainText("(sq score)");
});

test("hover explains a verb with an example, and a macro call can be expanded", async ({ ide, page }) => {
  await ide.open({ files: cartOf("(defn f () (draw-text (sq (sq 2)) 1 2))\n"), query });
  await ide.openFile("src/main.lsp");
  const hover = await ide.hover(ide.source.getByText("draw-text"));
  await expect(hover.filter({ hasText: "Example" })).toContainText("May be called in on-draw");
  await ide.goTo(1, 25);
  await ide.command("Expand the macro at the cursor");
  const dialog = page.getByRole("dialog", { name: "Expansion of sq" });
  await expect(dialog.getByRole("region", { name: "One step" })).toContainText("(* (sq 2) (sq 2))");
  await expect(dialog).toContainText("(* (* 2 2) (* 2 2))");
  await ide.expectAccessible();
});

test("definitions, references, the outline and rename reach across files", async ({ ide, page }) => {
  await ide.open({ files: cartOf("(defn f (n) (double n))\n(defn g () (double (f 1)))\n"), query });
  await ide.openFile("src/main.lsp");
  await ide.goTo(2, 21);
  await page.keyboard.press("Shift+F12");
  await expect(page.locator(".peekview-title")).toContainText("References (2)");
  await page.keyboard.press("Escape");
  await ide.goTo(1, 16);
  await page.keyboard.press("Shift+F12");
  await expect(page.locator(".peekview-title")).toContainText("References (3)");
  await page.keyboard.press("Escape");
  await page.keyboard.press("F12");
  await expect(page.getByRole("heading", { name: "src/art.lsp", exact: true })).toBeVisible();
  await expect(page.getByText("Line 4, column 7", { exact: true })).toBeVisible();

  const rename = async (name: string): Promise<void> => {
    await page.keyboard.press("F2");
    // Monaco gives the field the focus on a timer, which does nothing if the field has not been drawn by then.
    await page.locator("input.rename-input").fill(name);
    await page.keyboard.press("Enter");
  };
  await rename("f");
  await expect(ide.notices).toContainText("That would change what the code means");
  await rename("twice");
  await expect.poll(() => ide.onDisk("src/main.lsp")).toBe("(defn f (n) (twice n))\n(defn g () (twice (f 1)))\n");
  await expect.poll(() => ide.onDisk("src/art.lsp")).toBe(ART.replace("double", "twice"));

  await page.keyboard.press("ControlOrMeta+Shift+o");
  await expect(page.locator(".quick-input-list .label-name")).toHaveText([/ship/, /rock/, /twice/, /sq/]);
  await page.keyboard.type("rock\n");
  await expect(page.getByText("Line 2, column 12", { exact: true })).toBeVisible();
});

test("help reaches into a used cart, and follows an edit of it", async ({ ide, page }) => {
  const safe = "carts/safe/src/main.lsp";
  const files = {
    "cart.toml": '[cart]\nname = "heist"\n[uses]\nsafe = "carts/safe"\n',
    "src/main.lsp": "",
    "carts/safe/cart.toml": '[cart]\nname = "safe"\n',
    [safe]:
      "(defoutcome cracking (field result (enum open left)))\n(defsurface dial mode (offer (tells click)) (outcome cracking))\n",
  };
  await ide.open({ files, query });
  await ide.openFile("src/main.lsp");
  const problems = await ide.panel("Problems");
  await ide.focusEditor();
  await page.keyboard.type("(defn go () (push-surface 'safe/d");
  await expect(suggestions(page)).toHaveText(["safe/dial"]);
  await page.keyboard.press("Tab");
  expect(await ide.sourceText()).toBe("(defn go () (push-surface 'safe/dial))");
  await expect(await ide.hover(ide.source.getByText("safe/dial"))).toContainText("Tells: click");

  await ide.goTo(1, 35);
  await page.keyboard.press("F12");
  await expect(page.getByRole("heading", { name: safe, exact: true })).toBeVisible();
  await page.keyboard.press("F2");
  await expect(page.locator("input.rename-input")).toBeFocused();
  await page.keyboard.type("knob\n");
  await expect.poll(() => ide.onDisk("src/main.lsp")).toBe("(defn go () (push-surface 'safe/knob))");
  await ide.setSource("(defsurface knob mode)");
  await expect(problems).toContainText("safe does not offer its surface knob");
});

test("code is formatted, and selected, wrapped, slurped and barfed by expression", async ({ ide, page }) => {
  await ide.open({ files: cartOf("(defn f (x)\n( print x) ; first\n      (print 2))"), query });
  await ide.openFile("src/main.lsp");
  const onDisk = () => expect.poll(() => ide.onDisk("src/main.lsp"));
  await ide.focusEditor();
  await page.keyboard.press("Alt+Shift+f");
  await onDisk().toBe("(defn f (x)\n  (print x) ; first\n  (print 2))\n");
  await ide.goTo(2, 3);
  await page.keyboard.press("Alt+Shift+w");
  await page.keyboard.type("when x");
  await page.keyboard.press("Alt+Shift+s");
  await onDisk().toBe("(defn f (x)\n  (when x (print x) ; first\n    (print 2)))\n");
  await page.keyboard.press("Alt+Shift+b");
  await onDisk().toBe("(defn f (x)\n  (when x (print x)) ; first\n  (print 2))\n");
  await ide.goTo(3, 10);
  await page.keyboard.press("Alt+Shift+ArrowRight");
  await expect(page.getByText("Line 3, column 11", { exact: true })).toBeVisible();
  await page.keyboard.press("Alt+Shift+ArrowRight");
  await page.keyboard.press("Alt+Shift+ArrowRight");
  await expect(page.getByText("Line 3, column 12", { exact: true })).toBeVisible();
  await page.keyboard.type("3");
  await onDisk().toBe("(defn f (x)\n  (when x (print x)) ; first\n  3)\n");
});

test("the editor takes keys while the analysis has yet to load", async ({ ide, page, context }) => {
  let release = () => {};
  const held = new Promise<void>((resolve) => {
    release = resolve;
  });
  await context.route(/analysis\.worker/, (route) => held.then(() => route.continue()));
  await ide.open({ files: { "src/main.lsp": "" }, query });
  await ide.focusEditor();
  await page.keyboard.type("(print (- 1)\n2");
  await expect.poll(() => ide.onDisk("src/main.lsp")).toBe("(print (- 1)\n       2)");
  const problems = await ide.panel("Problems");
  await expect(problems).toContainText("No problems");
  release();
  await expect(problems).toContainText("(- 0 x)");
});
