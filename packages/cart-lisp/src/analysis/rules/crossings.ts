import { replacing } from "../survey/findings.ts";
import { type Offer, offerIn, offersOf, share, surfaceAbroad } from "../survey/offers.ts";
import { openingsOf } from "../survey/openings.ts";
import { calledName, type Mention, type Named, type Survey } from "../survey/survey.ts";
import { notDataIn, visibleContents } from "../survey/visible-values.ts";
import { eachNode, type Node, nameOf, quotedIn } from "../syntax/node.ts";

/** One `emit`. Its topic is undefined if it is not written out. */
interface Emission {
  readonly topic: string | undefined;
  readonly payload: Node | undefined;
}

/** An offered surface that the cart names, and so may have open. */
interface Link extends Offer {
  readonly alias: string;
  readonly used: Survey;
}

function emissionsOf(survey: Survey): Emission[] {
  return [...survey.calls.values()]
    .filter((call) => calledName(call) === "emit")
    .map(({ args: [topic, payload] }) => ({ topic: nameOf(quotedIn(topic)), payload }));
}

function linksOf(survey: Survey): Link[] {
  return survey.defined("surface").flatMap(({ name, definitions, sameAs: [abroad] }) => {
    const offer = abroad && offerIn(definitions.at(-1));
    const isNamed = survey.namesakes(name).some(({ mentions }) => mentions.length > 0);
    return offer && isNamed ? [{ ...offer, alias: abroad.alias, used: abroad.survey }] : [];
  });
}

/** The quoted names that can be seen in a value, such as the keys of an alist. */
function symbolsIn(survey: Survey, value: Node | undefined): Set<string> {
  const names = new Set<string>();
  for (const part of value ? visibleContents(survey, value) : []) {
    eachNode(part, (node) => survey.mentions.get(node)?.thing?.kind === "symbol" && names.add(nameOf(node) ?? ""));
  }
  return names;
}

function checkSent(survey: Survey, value: Node | undefined, severity: "error" | "warning", how: string): void {
  if (!value) return;
  for (const { node, what } of notDataIn(survey, value)) {
    const isHere = node.source === value.source && value.start <= node.start && node.end <= value.end;
    const message = `${how}, and ${what} cannot cross between carts; send numbers, strings, symbols and lists of them`;
    survey.findings.add(severity, isHere ? node : value, "crossing", message);
  }
}

function checkArguments(survey: Survey): void {
  for (const { surfaces, args } of openingsOf(survey)) {
    for (const name of surfaces) {
      const abroad = surfaceAbroad(survey, name);
      if (!abroad) continue;
      checkSent(survey, args, "error", `this is copied to ${name}`);
      for (const symbol of symbolsIn(survey, args)) share(survey, abroad.alias, "symbol", symbol);
    }
  }
}

/** An event crosses only while the surface is open, so a bad payload is not sure to stop the deck. */
function checkPayloads(survey: Survey, links: readonly Link[], offers: readonly Offer[]): void {
  for (const { topic = "", payload } of emissionsOf(survey)) {
    for (const { alias, name } of links.filter(({ hears }) => hears.includes(topic))) {
      checkSent(survey, payload, "warning", `${alias}/${name} hears ${topic}`);
      for (const symbol of symbolsIn(survey, payload)) share(survey, alias, "symbol", symbol);
    }
    const teller = offers.find(({ tells }) => tells.includes(topic));
    if (teller) checkSent(survey, payload, "warning", `${teller.name} tells ${topic} to the cart that pushed it`);
  }
  for (const { alias, used, tells } of links) {
    for (const { payload } of emissionsOf(used).filter(({ topic = "" }) => tells.includes(topic))) {
      for (const symbol of symbolsIn(used, payload)) share(survey, alias, "symbol", symbol);
    }
  }
}

const isEmitted = ({ expects }: Mention): boolean => expects?.owner === "emit";
const isHeard = ({ expects }: Mention): boolean => expects?.owner === "deflistener" || expects?.owner === "on-event";

/** Warns of a topic that has only one end in this cart, where the other end seems to be in a used cart. */
function checkTopic(survey: Survey, { name: topic, mentions }: Named, links: readonly Link[]): void {
  const isSent = mentions.every(isEmitted);
  if (!isSent && !mentions.every(isHeard)) return;
  const clause = isSent ? "hears" : "tells";
  const crossing = links.flatMap((link) => link[clause]);
  if (crossing.includes(topic) || survey.find("symbol", topic)?.mentions.length) return;
  const other = links.find(({ used }) => used.find("topic", topic)?.mentions.some(isSent ? isHeard : isEmitted));
  const nearest = other ? undefined : survey.findings.nearest(topic, () => crossing);
  const lack = `nothing in this cart ${isSent ? "listens for" : "emits"} ${topic}`;
  for (const { node } of mentions) {
    if (other) {
      const message = `${lack}; ${other.alias} does, but it crosses only if ${other.name} has (offer (${clause} ${topic}))`;
      survey.findings.warn(node, "crossing", message);
    } else if (nearest) {
      const message = `${lack}; did you mean ${nearest}, which a used surface ${clause}?`;
      survey.findings.warn(node, "crossing", message, replacing(node, nearest));
    }
  }
}

/** Checks what goes between a cart and the carts that it uses or is used by, and notes the names that go with it. */
export function checkCrossings(survey: Survey): void {
  const [links, offers] = [linksOf(survey), offersOf(survey)];
  if (links.length === 0 && offers.length === 0) return;
  checkArguments(survey);
  checkPayloads(survey, links, offers);
  if (survey.uncertain || links.length === 0) return;
  for (const topic of survey.mentioned("topic")) if (topic.mentions.length > 0) checkTopic(survey, topic, links);
}
