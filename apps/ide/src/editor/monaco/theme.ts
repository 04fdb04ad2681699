import type { editor } from "monaco-editor/editor";

/** Monaco takes no CSS variables, so the theme's are read once. */
export function amberTheme(): editor.IStandaloneThemeData {
  const style = getComputedStyle(document.documentElement);
  const color = (name: string): string => style.getPropertyValue(`--${name}`).trim();
  const rule = (token: string, name: string, fontStyle?: string): editor.ITokenThemeRule => ({
    token,
    foreground: color(name),
    fontStyle,
  });
  const each = (name: string, ...keys: string[]): [string, string][] => keys.map((key) => [key, color(name)]);
  return {
    base: "vs-dark",
    inherit: false,
    rules: [
      rule("", "text"),
      rule("comment", "text-faint"),
      rule("keyword", "amber"),
      rule("definition", "amber-bright", "bold"),
      rule("function", "code-call"),
      rule("string", "code-string"),
      rule("string.escape", "amber"),
      rule("number", "code-number"),
      rule("constant", "code-number"),
      rule("symbol", "info"),
      rule("delimiter", "text-faint"),
    ],
    colors: {
      ...Object.fromEntries([
        ...each("panel", "editor.background", "editorGutter.background", "peekViewEditor.background"),
        ...each("text", "foreground", "editor.foreground", "menu.foreground", "input.foreground"),
        ...each("ground", "input.background", "peekViewResult.background"),
        ...each("raised", "editorWidget.background", "menu.background", "peekViewTitle.background"),
        ...each("hover", "list.hoverBackground"),
        ...each("line", "editorIndentGuide.background1", "menu.separatorBackground"),
        ...each("line-strong", "editorWidget.border", "widget.border", "menu.border", "input.border"),
        ...each("line-strong", "editorIndentGuide.activeBackground1"),
        ...each("text-faint", "editorLineNumber.foreground", "editorCodeLens.foreground"),
        ...each("amber", "editorCursor.foreground", "editorLineNumber.activeForeground", "focusBorder"),
        ...each("amber", "editorBracketMatch.border", "peekView.border", "textLink.foreground"),
        ...each("amber", "list.highlightForeground", "editorLink.activeForeground", "progressBar.background"),
        ...each("amber-bright", "list.focusHighlightForeground"),
        ...each("amber-wash", "list.activeSelectionBackground", "menu.selectionBackground"),
        ...each("amber-wash", "editorBracketMatch.background", "peekViewResult.selectionBackground"),
        ...each("panel", "peekViewEditorGutter.background", "peekViewEditorStickyScroll.background"),
        ...each("text", "peekViewTitleLabel.foreground", "peekViewResult.fileForeground"),
        ...each("text", "peekViewResult.selectionForeground", "list.activeSelectionForeground"),
        ...each("text-dim", "peekViewTitleDescription.foreground", "peekViewResult.lineForeground"),
        ...each("amber-wash", "list.focusBackground", "list.inactiveSelectionBackground"),
        ...each("raised", "badge.background"),
        ...each("bad", "editorError.foreground"),
        ...each("warn", "editorWarning.foreground", "editorLightBulb.foreground"),
        ...each("info", "editorInfo.foreground"),
      ]),
      "editor.selectionBackground": `${color("amber")}40`,
      "editor.inactiveSelectionBackground": `${color("amber")}24`,
      "editor.findMatchBackground": `${color("amber")}60`,
      "editor.findMatchHighlightBackground": `${color("amber")}30`,
      "peekViewEditor.matchHighlightBackground": `${color("amber")}40`,
      "peekViewResult.matchHighlightBackground": `${color("amber")}40`,
      "editor.wordHighlightBackground": "#ffffff12",
      "editor.lineHighlightBackground": "#ffffff07",
      "editor.lineHighlightBorder": "#00000000",
      "scrollbarSlider.background": `${color("line-strong")}80`,
    },
  };
}
