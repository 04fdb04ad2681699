import { counted } from "@amberdeck/runtime/fault";
import {
  type CountColumn,
  columnTitle,
  type Estimate,
  estimate,
  type Measure,
  type NumberColumn,
  type Ranking,
  SHOWN_CATEGORIES,
} from "../playtest/index.ts";
import type { ScenarioTable } from "./comparisons.ts";
import { html, type Markup } from "./markup.ts";
import { figure, percent, rankingTitle, signed, withInterval, writerOf } from "./wording.ts";

/** A bar from 0 to 100%, with its interval as a whisker. */
export function rateBar(rate: Estimate): Markup {
  return html`<span class="track"><i style="width:${percent(rate.value)}"></i><b style="left:${percent(rate.low)};width:${percent(rate.high - rate.low)}"></b></span>`;
}

export function countChart({ name, categories }: CountColumn): Markup {
  const rows = categories
    .slice(0, SHOWN_CATEGORIES)
    .map(
      ({ label, rate }) =>
        html`<tr><th>${label}</th><td class="wide">${rateBar(rate)}</td><td>${withInterval(rate, percent)}</td></tr>`,
    );
  const rest = categories.length - rows.length;
  return html`<figure><figcaption>${columnTitle(name)}</figcaption><table>${rows}</table>${rest > 0 && html`<p>And ${rest} rarer values, which games.csv has.</p>`}</figure>`;
}

export function histogramChart({ name, bins, mean, min, p10, median, p90, max }: NumberColumn): Markup {
  if (min === max)
    return html`<figure><figcaption>${columnTitle(name)}</figcaption><p>Always ${figure(min)}</p></figure>`;
  const most = Math.max(...bins.map(({ games }) => games.length));
  const bars = bins.map(
    ({ label, games }) =>
      html`<i title="${label}: ${counted(games.length, "game")}" style="height:${percent(games.length / most)}"></i>`,
  );
  return html`<figure><figcaption>${columnTitle(name)}</figcaption><div class="bins" role="img" aria-label="Histogram">${bars}</div>
<p class="ends"><span>${figure(min)}</span><span>${figure(max)}</span></p>
<p>mean ${withInterval(mean, figure)}<br>median ${figure(median)}, p10 ${figure(p10)}, p90 ${figure(p90)}</p></figure>`;
}

export interface Series {
  readonly name: string;
  readonly points: readonly { readonly x: number; readonly y: Estimate }[];
}

const COLOURS = ["#e6a020", "#5cc8ff", "#8fdc7a", "#ff7d9b", "#c5a3ff"];
const PLOT = { left: 64, right: 700, top: 12, bottom: 260 };

/** A measure in each scenario: a bar for each bot. */
export function scenarioChart(title: string, { bots, rows }: ScenarioTable, measure: Measure): Markup {
  const found = rows.flatMap(({ runs }) => runs.flatMap(({ games }) => estimate(games, measure) ?? []));
  const full = measure.is === undefined ? Math.max(...found.map(({ high }) => high)) || 1 : 1;
  const share = (value: number): number => Math.max(0, value / full);
  const lines = rows.flatMap(({ scenario, runs }) =>
    runs.map(({ games }, i) => {
      const y = estimate(games, measure);
      const bar = y && rateBar({ ...y, value: share(y.value), low: share(y.low), high: share(y.high) });
      return html`<tr${i === 0 && html` class="first"`} style="--bar:${COLOURS[i % COLOURS.length]}"><th>${i === 0 && scenario}</th><td>${bots[i]}</td><td class="wide">${bar}</td><td>${y && withInterval(y, writerOf(measure))}</td></tr>`;
    }),
  );
  return html`<figure class="curve"><figcaption>${title}</figcaption><table>${lines}</table></figure>`;
}

/** The tunables by their effect on a measure. */
export function rankingChart(ranking: Ranking, measure: Measure): Markup {
  const { effects, idle } = ranking;
  const full = Math.max(...effects.flatMap(({ change }) => [-change.low, change.high])) || 1;
  const stretch = (from: number, to: number): string =>
    `left:${percent(0.5 + from / full / 2)};width:${percent((to - from) / full / 2)}`;
  const rows = effects.map(({ name, doc, down, up, change }) => {
    const bar = html`<i style="position:absolute;${stretch(Math.min(0, change.value), Math.max(0, change.value))}"></i>`;
    return html`<tr><th class="prose">${name}<p>${doc}</p></th><td>${down} → ${up}</td><td style="min-width:160px"><span class="track">${bar}<b style="${stretch(change.low, change.high)}"></b></span></td><td>${withInterval(change, (value) => signed(value, measure))}</td></tr>`;
  });
  return html`<figure class="curve"><figcaption>${rankingTitle(ranking, measure)}</figcaption><table>${rows}</table>${idle.length > 0 && html`<p>These changed no game: ${idle.join(", ")}.</p>`}</figure>`;
}

/** A measure against a swept tunable, or against a campaign's rounds: a line for each bot, in a band of its interval. */
export function curveChart(title: string, series: readonly Series[], write: (value: number) => string): Markup {
  const points = series.flatMap((each) => each.points);
  const scale = (values: number[], from: number, to: number): [(value: number) => number, number[]] => {
    const [low, high] = [Math.min(...values), Math.max(...values)];
    const ticks = [0, 1, 2, 3, 4].map((i) => low + ((high - low) * i) / 4);
    return [(value) => Math.round(from + ((value - low) / (high - low || 1)) * (to - from)), ticks];
  };
  const xs = [...new Set(points.map(({ x }) => x))];
  const [across, evenTicks] = scale(xs, PLOT.left, PLOT.right);
  const [up, yTicks] = scale(
    points.flatMap(({ y }) => [y.low, y.high]),
    PLOT.bottom,
    PLOT.top,
  );
  const lines = series.map(({ points: unsorted }, i) => {
    const colour = COLOURS[i % COLOURS.length];
    const path = (part: "value" | "low" | "high"): string[] =>
      unsorted.toSorted((a, b) => a.x - b.x).map(({ x, y }) => `${across(x)},${up(y[part])}`);
    return html`<polygon points="${[...path("low"), ...path("high").reverse()].join(" ")}" fill="${colour}" opacity=".2"/>
<polyline points="${path("value").join(" ")}" fill="none" stroke="${colour}" stroke-width="2"/>
${unsorted.map(({ x, y }) => html`<circle cx="${across(x)}" cy="${up(y.value)}" r="4" fill="${colour}"><title>${x}: ${withInterval(y, write)}</title></circle>`)}`;
  });
  return html`<figure class="curve"><figcaption>${title}</figcaption><svg viewBox="0 0 730 290" role="img" aria-label="${title}">
${yTicks.map((y) => html`<path d="M${PLOT.left} ${up(y)}H${PLOT.right}" stroke="#2c2a26"/><text x="${PLOT.left - 8}" y="${up(y) + 4}" text-anchor="end">${write(y)}</text>`)}
${(xs.length <= 12 ? xs : evenTicks).map((x) => html`<text x="${across(x)}" y="${PLOT.bottom + 20}" text-anchor="middle">${figure(x)}</text>`)}${lines}</svg>
<p>${series.map(({ name }, i) => html`<span style="color:${COLOURS[i % COLOURS.length]}">● ${name}</span> `)}</p></figure>`;
}

export interface SweepGrid {
  readonly corner: string;
  readonly across: readonly number[];
  readonly rows: readonly { readonly value: number; readonly cells: readonly (Estimate | undefined)[] }[];
}

/** A measure against two tunables, brighter where it is higher. */
export function gridChart(
  title: string,
  { corner, across, rows }: SweepGrid,
  write: (value: number) => string,
): Markup {
  const values = rows.flatMap(({ cells }) => cells.flatMap((cell) => cell?.value ?? []));
  const [low, high] = [Math.min(...values), Math.max(...values)];
  const cellOf = (cell: Estimate | undefined): Markup =>
    cell
      ? html`<td title="${withInterval(cell, write)}" style="background:rgb(230 160 32/${percent((0.5 * (cell.value - low)) / (high - low || 1))})">${write(cell.value)}</td>`
      : html`<td></td>`;
  return html`<figure class="curve"><figcaption>${title}</figcaption><table class="grid"><tr><th>${corner}</th>${across.map((x) => html`<th>${x}</th>`)}</tr>
${rows.map(({ value, cells }) => html`<tr><th>${value}</th>${cells.map(cellOf)}</tr>`)}</table></figure>`;
}
