import { matchArguments, resultsOf } from "../survey/arguments.ts";
import { clausesNamed } from "../survey/def-forms.ts";
import { calledName, type Survey, signatureOf, type WrittenCall } from "../survey/survey.ts";
import { isDefForm, VOCABULARY } from "../survey/vocabulary.ts";
import { itemsOf, nameOf, quotedIn } from "../syntax/node.ts";
import { reportUnknown } from "./names.ts";

/** The animations or the slices of a sprite, if they can be known. */
function namesIn(survey: Survey, sprite: string, kind: "animation" | "slice"): readonly string[] | undefined {
  const use = survey.find("sprite", sprite)?.definitions.at(-1);
  if (typeof use === "object") return clausesNamed(use, kind).flatMap(({ defines }) => defines?.name ?? []);
  return survey.cart.art?.findLast((entry) => entry.kind === "sprite" && entry.name === sprite)?.names?.[kind];
}

function checkNamedParts(survey: Survey, call: WrittenCall): void {
  const signature = signatureOf(call.callee);
  const sprite = nameOf(quotedIn(call.args[0]));
  if (signature?.params[0]?.names !== "sprite" || sprite === undefined) return;
  for (const { node, param } of matchArguments(signature, call.args).slots) {
    const kind = param.names;
    const choices = kind === "animation" || kind === "slice" ? namesIn(survey, sprite, kind) : undefined;
    if (!choices) continue;
    for (const result of resultsOf(node)) {
      const mention = survey.mentionThroughQuote(result);
      if (!mention?.expects) continue;
      mention.expects = { ...mention.expects, choices, own: true };
      const { value: name } = mention.node;
      if (mention.role !== "quoted" || choices.includes(name) || survey.uncertain) continue;
      reportUnknown(survey, mention, `${sprite} has no ${kind} named ${name}`, () => choices);
    }
  }
}

/** The heads of the clauses that are written out in a call of `make-sprite` are those of `defsprite`. */
function checkMadeSprite(survey: Survey, { args }: WrittenCall): void {
  const defsprite = VOCABULARY.get("defsprite");
  const clauses = (isDefForm(defsprite) && defsprite.clauses) || [];
  const names = clauses.map(({ name }) => name);
  for (const arg of args) {
    const [mark, clause] = itemsOf(arg);
    const isWrittenOut = nameOf(mark) === "quote" || nameOf(mark) === "quasiquote";
    const mention = isWrittenOut ? survey.mentions.get(itemsOf(clause)[0]) : undefined;
    if (!mention) continue;
    mention.clauses = clauses;
    const { value: name } = mention.node;
    if (!names.includes(name)) reportUnknown(survey, mention, `${name} is not a clause of a sprite`, () => names);
  }
}

/** Checks the names of a sprite's animations and slices, and the clauses that `make-sprite` is given. */
export function checkSprites(survey: Survey): void {
  for (const call of survey.calls.values()) {
    if (calledName(call) === "make-sprite") checkMadeSprite(survey, call);
    else checkNamedParts(survey, call);
  }
}
