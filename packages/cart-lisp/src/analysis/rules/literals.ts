import { missingGlyphs } from "@amberdeck/runtime/display";
import { fromText } from "../../language/index.ts";
import { type DiagnosticList, replacing } from "../survey/findings.ts";
import type { Survey } from "../survey/survey.ts";
import { visibleValues } from "../survey/visible-values.ts";
import { childrenOf, eachNode, headOf, type Node, type StringNode } from "../syntax/node.ts";
import { textOf } from "../syntax/source.ts";

/** Text in these goes to the console or the IDE, or is a picture. It is never drawn as glyphs. */
const NEVER_DRAWN = new Set([
  "print",
  "princ",
  "raise",
  "error",
  "deftunable",
  "defsprite",
  "deffont",
  "defmap",
  "deftileset",
]);
const LIKENESSES: Readonly<Record<string, string>> = {
  "‘": "'",
  "’": "'",
  "“": '\\"',
  "”": '\\"',
  "–": "-",
  "—": "-",
  "−": "-",
  "…": "...",
  "•": "●",
  "▶": "►",
  "◀": "◄",
};
const NOT_PLAIN = /[^ -~\n\r\t]/;
const LETTER_WITH_MARKS = /[^ -~\n\r\t]\p{M}*|[ -~]\p{M}+/gu;
/** Every whole number up to this one is a float32. */
const EXACT = 1 << 24;

function likenessOf(character: string): string | undefined {
  const plain = LIKENESSES[character] ?? character.normalize("NFKD").replace(/\p{M}/gu, "");
  return plain !== "" && missingGlyphs(fromText(plain)).length === 0 && !/^["\\]$/.test(plain) ? plain : undefined;
}

/** The characters that the cart's own fonts have, in either case. */
function charactersOfFonts(survey: Survey): string {
  const written: string[] = [];
  for (const use of survey.defined("font").flatMap(({ definitions }) => definitions)) {
    const nodes =
      typeof use === "string" ? [] : (use.parts[2] ?? []).flatMap((node) => visibleValues(survey, node, () => []));
    for (const node of nodes) eachNode(node, (each) => each.kind === "string" && written.push(each.value));
  }
  const all = written.join("").normalize("NFC");
  return all + all.toLowerCase() + all.toUpperCase();
}

function checkGlyphs(findings: DiagnosticList, node: StringNode, inFonts: string): void {
  for (const { 0: character, index } of textOf(node).matchAll(LETTER_WITH_MARKS)) {
    // A byte that is no UTF-8 has been decoded to U+FFFD, and is a glyph's code.
    if (character === "\ufffd" || missingGlyphs(fromText(character)).length === 0) continue;
    if (inFonts.includes(character.normalize("NFC"))) continue;
    const at = { ...node, start: node.start + index, end: node.start + index + character.length };
    const point = (character.codePointAt(0) ?? 0).toString(16).toUpperCase().padStart(4, "0");
    const likeness = likenessOf(character);
    const message = `${character} (U+${point}) is not on the deck's code page, so it is drawn as □`;
    findings.warn(at, "missing-glyph", message, likeness === undefined ? undefined : replacing(at, likeness));
  }
}

function checkEscapes(findings: DiagnosticList, node: StringNode): void {
  for (const { 1: char, index } of textOf(node).matchAll(/\\(.)/gs)) {
    if (!/[\da-z]/i.test(char) || "nrt".includes(char)) continue;
    const at = { ...node, start: node.start + index, end: node.start + index + 2 };
    const message = `\\${char} is just ${char}: the only escapes are \\n, \\r and \\t; char->string gives any byte`;
    findings.warn(at, "escape", message, replacing(at, `\\\\${char}`, "Keep the backslash"));
  }
}

function visit(findings: DiagnosticList, node: Node, drawn: boolean, inFonts: string): void {
  if (node.kind === "string") {
    checkEscapes(findings, node);
    if (drawn && NOT_PLAIN.test(node.value)) checkGlyphs(findings, node, inFonts);
  } else if (node.kind === "number" && Math.abs(node.value) >= EXACT) {
    const text = textOf(node);
    // A round figure such as 999999999 stands for "very many", and needs no exact digits.
    const isWhole = /^(-?\d+|0x[\da-f]+)$/i.test(text) && !/^-?(9+|\d{1,3}0+)$/.test(text);
    if (!isWhole || Number(text) === node.value) return;
    findings.warn(node, "rounded-number", `numbers are 32-bit floats, so this is read as ${node.value}`);
  } else if (node.kind === "list") {
    const isDrawn = drawn && !NEVER_DRAWN.has(headOf(node) ?? "");
    for (const child of childrenOf(node)) visit(findings, child, isDrawn, inFonts);
  }
}

/** Strings and numbers that do not read as they look. */
export function checkLiterals(survey: Survey): void {
  const inFonts = charactersOfFonts(survey);
  for (const { forms } of survey.trees) for (const form of forms) visit(survey.findings, form, true, inFonts);
}
