// The parts of the report that list single things: bots, people, comments and seeds.
import { fromBytes } from "@amberdeck/cart-lisp/language";
import type { SeedSurvey } from "../seeds/index.ts";
import { html, type Markup } from "./markup.ts";
import { peopleOf, peopleTable, remarksOf, remarkTitle } from "./people.ts";
import { describedBots, type Playtest } from "./playtest.ts";
import { attemptText, seedTitle, surveyText, VERDICT_NAMES } from "./seed-wording.ts";

export interface SeedSection {
  readonly survey: SeedSurvey;
  /** PNGs of the first of the matching rows. Only those rows are listed. */
  readonly pictures: readonly Uint8Array[];
}

export function image(png: Uint8Array, alt: string): Markup {
  return html`<img alt="${alt}" src="data:image/png;base64,${btoa(fromBytes(png))}">`;
}

export function botListing(playtest: Playtest): Markup | false {
  const rows = describedBots(playtest).map(
    ([bot, note]) => html`<tr><th class="prose">${bot}</th><td class="prose">${note}</td></tr>`,
  );
  return rows.length > 0 && html`<h2>How the bots play</h2><table>${rows}</table>`;
}

export function peopleListing(playtest: Playtest): Markup {
  const [headings, ...rows] = peopleTable(peopleOf(playtest));
  const remarks = remarksOf(playtest).map((remark) => html`<dt>${remarkTitle(remark)}</dt><dd>${remark.text}</dd>`);
  const table = html`<h2>People</h2><table><thead><tr>${headings.map((each) => html`<th>${each}</th>`)}</tr></thead>
${rows.map((row) => html`<tr>${row.map((cell) => html`<td>${cell}</td>`)}</tr>`)}</table>`;
  return html`${rows.length > 0 && table}${remarks.length > 0 && html`<h2>Comments</h2><dl>${remarks}</dl>`}`;
}

export function seedListing({ survey, pictures }: SeedSection): Markup {
  const { matching, margin } = survey;
  const cards = pictures.map((png, i) => {
    const row = matching[i];
    const attempts = row.attempts.map(
      (attempt) => html`<tr><th>${attempt.player}</th><td>${attemptText(attempt, margin)}</td></tr>`,
    );
    return html`<figure><figcaption>${seedTitle(row)}: ${VERDICT_NAMES[row.verdict]}</figcaption>${image(png, "Its start")}<table>${attempts}</table></figure>`;
  });
  const rest = matching.length - cards.length;
  return html`<h2>Seed by seed</h2><p>${surveyText(survey)}</p><div class="cards seeds">${cards}</div>${rest > 0 && html`<p>And ${rest} more, which the JSON lists.</p>`}`;
}
