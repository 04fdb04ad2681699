import { languages } from "monaco-editor/editor";

const WORD = /[^\s()'`,;"][^\s()`,;]*/;

const FORMS = `let set if fn mac while quote and or do not when unless cond case begin prog1 let* letrec dotimes dolist
  quasiquote unwind-protect ignore-errors condition-case try raise command control with-clip with-camera`.split(/\s+/);

const LISP: languages.IMonarchLanguage = {
  word: WORD,
  forms: FORMS,
  tokenizer: {
    root: [
      [/;.*/, "comment"],
      [/"/, "string", "@string"],
      [/(\()(def(?!ault\s)@word)(\s+)(@word)/, ["delimiter", "keyword", "", "definition"]],
      [
        /(\()((?![-+]?\.?\d)@word)/,
        ["delimiter", { cases: { "@forms": "keyword", "on-.+": "keyword", "@default": "function" } }],
      ],
      [/[()]/, "delimiter"],
      [/'@word/, "symbol"],
      [/['`]|,[@]?/, "keyword"],
      [
        /@word/,
        {
          cases: {
            "[-+]?(0[xX][\\da-fA-F]+|(\\d+\\.?\\d*|\\.\\d+)([eE][-+]?\\d+)?)": "number",
            "(t|nil|else|[A-Z][-A-Z\\d#]+)": "constant",
            "@default": "",
          },
        },
      ],
    ],
    string: [
      [/[^\\"]+/, "string"],
      [/\\./, "string.escape"],
      [/"/, "string", "@pop"],
    ],
  },
};

const TOML: languages.IMonarchLanguage = {
  tokenizer: {
    root: [
      [/#.*/, "comment"],
      [/^\s*\[\[?[^\]=",]+\]\]?/, "keyword"],
      [/[\w.-]+(?=\s*=)/, "function"],
      [/"(\\.|[^\\"])*"?|'[^']*'?/, "string"],
      [/\b(true|false)\b/, "constant"],
      [/[-+]?\d[\w.]*/, "number"],
      [/[[\]{},=]/, "delimiter"],
    ],
  },
};

const LISP_EDITING: languages.LanguageConfiguration = {
  comments: { lineComment: ";;" },
  brackets: [["(", ")"]],
  colorizedBracketPairs: [],
  autoClosingPairs: [
    { open: "(", close: ")", notIn: ["string", "comment"] },
    { open: '"', close: '"', notIn: ["string", "comment"] },
  ],
  autoCloseBefore: ") \t\n;",
  wordPattern: new RegExp(WORD, "g"),
};

/** A replay is Lisp data, but not a program: it gets the colours and none of the analysis. */
export const LISP_LANGUAGES = { kec: ".lsp", replay: ".replay" };

export function registerLanguages(): void {
  for (const [id, ending] of Object.entries(LISP_LANGUAGES)) {
    languages.register({ id, extensions: [ending] });
    languages.setMonarchTokensProvider(id, LISP);
    languages.setLanguageConfiguration(id, LISP_EDITING);
  }
  languages.register({ id: "toml", extensions: [".toml"] });
  languages.setMonarchTokensProvider("toml", TOML);
  languages.setLanguageConfiguration("toml", {
    comments: { lineComment: "#" },
    colorizedBracketPairs: [],
    brackets: [
      ["[", "]"],
      ["{", "}"],
    ],
  });
}
