import { isVariable, type Mention, type Survey, type Thing } from "../survey/survey.ts";
import { type Node, writtenAs } from "../syntax/node.ts";

/** Things that must keep one name between them, each with the survey that it is in. */
export type Family = ReadonlyMap<Thing, Survey>;

type Member = readonly [Thing, Survey];

/** The same in every cart that includes the file. */
export function writtenKey({ source, start }: Node): string {
  return `${start} ${source.path}`;
}

/** Finds the things that one written symbol stands for. A macro, or each cart that includes a file, may add one. */
class WrittenSymbols {
  private readonly byKey = new Map<string, Member[]>();
  private readonly indexed = new Set<string>();

  constructor(private readonly surveys: readonly Survey[]) {}

  sharedWith({ name, mentions }: Thing): Member[] {
    this.index(name);
    const keys = new Set(mentions.flatMap(({ node }) => writtenAs(node) ?? []).map(writtenKey));
    return [...keys].flatMap((key) => this.byKey.get(key) ?? []);
  }

  private index(name: string): void {
    if (this.indexed.has(name)) return;
    this.indexed.add(name);
    for (const survey of this.surveys) {
      for (const { node, thing } of survey.mentions.values()) {
        const written = node.value === name && writtenAs(node);
        if (!written || !thing) continue;
        const key = writtenKey(written);
        if (!this.byKey.get(key)?.push([thing, survey])) this.byKey.set(key, [[thing, survey]]);
      }
    }
  }
}

/** The pairs of names that are one across two carts, where the using cart has any use for the name. */
function crossingsOf(surveys: readonly Survey[]): (readonly [Member, Member])[] {
  return surveys.flatMap((survey) =>
    survey
      .shared()
      .filter(({ name }) => survey.namesakes(name).some(({ mentions }) => mentions.length > 0))
      .flatMap((here) =>
        here.sameAs.map((there): [Member, Member] => [
          [here, survey],
          [there.named, there.survey],
        ]),
      ),
  );
}

/** A quoted symbol that is kept as data may meet anything of its name. */
function metAsData(thing: Thing, survey: Survey): Member[] {
  if (isVariable(thing) || !survey.find("symbol", thing.name)?.mentions.length) return [];
  return survey.namesakes(thing.name).map((namesake) => [namesake, survey]);
}

/** The things of some mentions in `survey`, and all on the deck that share a symbol with them or may meet them as data. */
export function familyOf(surveys: readonly Survey[], survey: Survey, mentions: readonly Mention[]): Family {
  const written = new WrittenSymbols(surveys);
  const crossings = crossingsOf(surveys);
  const family = new Map(mentions.flatMap(({ thing }): Member[] => (thing ? [[thing, survey]] : [])));
  // A Map's iteration takes in what is added meanwhile.
  for (const [thing, home] of family) {
    const across = crossings.filter((pair) => pair.some(([each]) => each === thing)).flat();
    for (const member of [...metAsData(thing, home), ...written.sharedWith(thing), ...across]) family.set(...member);
  }
  return family;
}

export function mentionsIn(family: Family): Mention[] {
  return [...family.keys()].flatMap(({ mentions }) => mentions);
}
