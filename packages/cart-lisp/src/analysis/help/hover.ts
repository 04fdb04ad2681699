import type { Survey } from "../survey/survey.ts";
import { VOCABULARY } from "../survey/vocabulary.ts";
import { listsAround } from "../syntax/node.ts";
import type { Tree } from "../syntax/parse.ts";
import { type FileRange, rangeOf } from "../syntax/source.ts";
import { codeBlock, type Description, describe, describeClause, describeParam, describeSignature } from "./describe.ts";
import { expansionOf } from "./expand.ts";
import { meaningsOf, mentionsOf, symbolAt } from "./navigation.ts";

export interface Hover extends FileRange {
  readonly markdown: string;
}

const MOST_MEANINGS = 3;

export function hoverAt(survey: Survey, tree: Tree, offset: number): Hover | undefined {
  const node = symbolAt(tree, offset);
  const mentions = node ? mentionsOf(survey, node) : [];
  if (!node || mentions.length === 0) return undefined;
  const [{ clauses, expects, role, thing }] = mentions;
  const things = new Set(mentions.flatMap((mention) => (mention.thing ? meaningsOf(survey, mention.thing) : [])));
  const descriptions: Description[] = [...things]
    .slice(0, MOST_MEANINGS)
    .flatMap((each) => describe(survey, each) ?? []);
  const clause = clauses?.find(({ name }) => name === node.value);
  if (clause) descriptions.push(describeClause(clause));
  const known = role === "template" && !thing && VOCABULARY.get(node.value);
  if (known) descriptions.push(describeSignature(known));
  const option =
    expects?.name === "option" && VOCABULARY.get(expects.owner)?.options?.find(({ name }) => name === node.value);
  if (option)
    descriptions.push({
      detail: `'${option.name}`,
      doc: `An option of \`${expects.owner}\`: ${describeParam(option)}.`,
    });
  const parts = descriptions.flatMap(({ detail, doc }) => [codeBlock(detail), doc]);
  const list = listsAround(tree.forms, node.start).at(-1);
  const expansion = list?.items[0] === node && expansionOf(survey, list, false);
  if (expansion) parts.push("This call expands to:", codeBlock(expansion.once));
  return parts.length > 0 ? { ...rangeOf(node), markdown: parts.filter(Boolean).join("\n\n") } : undefined;
}
