import {
  type ArmResults,
  type Column,
  DECK_MEASURES,
  endedBy,
  estimate,
  faultsOf,
  type HeatLayer,
  type HeatMap,
  type Measure,
  measureTitle,
  rankingsOf,
  tunablesOf,
} from "../playtest/index.ts";
import { countChart, curveChart, gridChart, histogramChart, rankingChart, rateBar, scenarioChart } from "./charts.ts";
import { campaignLines, groupedBy, milestoneLines, scenarioTable } from "./comparisons.ts";
import { botListing, image, peopleListing, type SeedSection, seedListing } from "./listings.ts";
import { html, Markup } from "./markup.ts";
import type { Notable } from "./notable.ts";
import type { Playtest } from "./playtest.ts";
import {
  armTitle,
  heatTitle,
  hiddenStateNotice,
  milestoneText,
  problemLists,
  UNSHARED_PICTURE,
  withInterval,
  writerOf,
} from "./wording.ts";

export interface RunSection {
  readonly run: ArmResults;
  readonly columns: readonly Column[];
  /** `path` is the game's replay, from the report's own folder. */
  readonly notable: readonly (Notable & { readonly path?: string })[];
  readonly heatMaps: readonly (HeatMap & { readonly layer: HeatLayer })[];
}

export interface ReportContent extends Playtest {
  readonly seedList: SeedSection | undefined;
  readonly lead: Measure | undefined;
  readonly sections: readonly RunSection[];
}

const STYLE = new Markup(`
body{margin:0 auto;padding:24px;max-width:1180px;background:#0e0d0b;color:#ddd6c8;font:14px/1.5 system-ui,sans-serif}
h1,h2,summary,a{color:#e6a020}h2,summary{font-size:18px;font-weight:600;margin:24px 0 12px}summary{cursor:pointer}
table{border-collapse:collapse}th,td{padding:3px 10px 3px 0;text-align:left;font-weight:400;white-space:nowrap;font-variant-numeric:tabular-nums}
thead th,figcaption{color:#e6a020}.wide{width:100%;min-width:70px}.runs{width:100%}.runs .wide{width:30%}
.cards{display:grid;grid-template-columns:repeat(auto-fill,minmax(360px,1fr));gap:12px;margin:12px 0}.maps{grid-template-columns:repeat(auto-fill,minmax(520px,1fr))}
figure{margin:0;padding:12px;background:#171512;border-radius:6px;overflow:auto}figure p{margin:4px 0 0;color:#a39c8e}img{width:100%}
.track{display:block;position:relative;height:12px;background:#2c2a26}.track i{display:block;height:100%;background:var(--bar,#e6a020)}.first>*{padding-top:14px}.track b{position:absolute;top:5px;height:2px;background:#fff}
.bins{display:flex;align-items:end;gap:2px;height:90px;border-bottom:1px solid #555}.bins i{flex:1;background:#e6a020}.ends{display:flex;justify-content:space-between}
.curve{max-width:760px;margin:12px 0}svg text{fill:#a39c8e;font-size:12px}.grid td,.grid th{padding:6px 12px;text-align:right}.bad{color:#ff7d6b}li{overflow-wrap:anywhere}.prose{white-space:normal;vertical-align:top;padding-right:24px}
.seeds{grid-template-columns:repeat(auto-fill,minmax(270px,1fr))}dt{color:#a39c8e}dd{margin:0 0 10px;white-space:pre-wrap;overflow-wrap:anywhere}`);

function overview({ sections, lead, recorded }: ReportContent): Markup {
  const rows = sections
    .filter(({ run }) => run.arm.nudged === undefined)
    .map(({ run }) => {
      const { arm, games } = run;
      const found = lead && estimate(games, lead);
      const { cancelled, timeouts, errors } = faultsOf(run);
      const faults = [cancelled, timeouts, errors];
      return html`<tr><th>${armTitle(arm)}</th><td>${games.length}</td><td>${found && withInterval(found, writerOf(lead))}</td>
<td class="wide">${found && lead.is !== undefined && rateBar(found)}</td>${recorded && html`<td>${endedBy(games, "gave-up").length}</td>`}${faults.map((count, i) => html`<td class="${i > 0 && count > 0 && "bad"}">${count}</td>`)}</tr>`;
    });
  return html`<table class="runs"><thead><tr><th>Run</th><th>Games</th><th colspan="2">${lead && measureTitle(lead)}</th>${recorded && html`<th>Gave up</th>`}<th>Cancelled</th><th>Timeouts</th><th>Errors</th></tr></thead>${rows}</table>`;
}

function sweepCharts({ sections, sweeps, lead }: ReportContent): Markup[] {
  if (!lead || sweeps.length === 0 || sweeps.length > 2 || sections[0].run.arm.round) return [];
  const [first, second] = sweeps;
  const players = groupedBy(
    sections.map(({ run }) => run),
    ({ setup, bot }) => (setup.scenario === undefined ? bot : `${setup.scenario}, ${bot}`),
  );
  if (!second) {
    const series = players.map(({ name, runs }) => ({
      name,
      points: runs.flatMap(({ arm, games }) => {
        const y = estimate(games, lead);
        return y ? { x: tunablesOf(arm)[first.name], y } : [];
      }),
    }));
    return [curveChart(`${measureTitle(lead)} by ${first.name}`, series, writerOf(lead))];
  }
  return players.map(({ name, runs }) => {
    const cells = runs.map(({ games }) => estimate(games, lead));
    const rows = first.values.map((value) => ({ value, cells: cells.splice(0, second.values.length) }));
    return gridChart(
      `${measureTitle(lead)} of ${name}`,
      { corner: `${first.name} ↓ ${second.name} →`, across: second.values, rows },
      writerOf(lead),
    );
  });
}

function campaignCharts({ sections, lead }: ReportContent): Markup[] {
  const lines = campaignLines(sections.map(({ run }) => run));
  const measures = lead && lines.length > 0 ? [lead, ...DECK_MEASURES] : [];
  return measures.flatMap((measure) => {
    const series = lines.map(({ name, runs }) => ({
      name,
      points: runs.flatMap(({ games }, i) => {
        const y = estimate(games, measure);
        return y ? { x: i + 1, y } : [];
      }),
    }));
    const isIdle = measure !== lead && series.every(({ points }) => points.every(({ y }) => y.value === 0));
    return isIdle ? [] : curveChart(`${measureTitle(measure)} by round`, series, writerOf(measure));
  });
}

function milestones({ runs, milestone }: ReportContent): Markup[] {
  if (!milestone) return [];
  return milestoneLines(runs, milestone).map((line) => html`<p>${line.player}: ${milestoneText(milestone, line)}.</p>`);
}

function charts(content: ReportContent): Markup {
  const { sections, nudges, lead } = content;
  const runs = sections.map(({ run }) => run);
  if (nudges && lead) return html`${rankingsOf(runs, nudges, lead).map((ranking) => rankingChart(ranking, lead))}`;
  const table = scenarioTable(runs);
  return html`${table && lead && scenarioChart(`${measureTitle(lead)} by scenario`, table, lead)}${milestones(content)}${campaignCharts(content)}${sweepCharts(content)}`;
}

function section({ run, columns, notable, heatMaps }: RunSection, open: boolean): Markup {
  const games = notable.map(({ game, reasons, path }) => {
    const name = game.file ?? `seed ${game.seed}`;
    return html`<li>${path === undefined ? name : html`<a href="${encodeURI(path)}">${name}</a>`}: ${reasons.join("; ")}</li>`;
  });
  const maps = heatMaps.map(
    ({ layer, png, isShared }) =>
      html`<figure><figcaption>${heatTitle(layer)}</figcaption>${image(png, "Heat map")}${!isShared && html`<p>${UNSHARED_PICTURE}</p>`}</figure>`,
  );
  const undrawn = run.heat.layers.length - heatMaps.length;
  return html`<details${open && " open"}><summary>${armTitle(run.arm)}</summary>
${problemLists(run.problems).map(({ title, problems }) => html`<h3 class="bad">${title}</h3><ul>${problems.map(({ file, problem }) => html`<li>${file}: ${problem}</li>`)}</ul>`)}
<div class="cards">${columns.map((column) => (column.kind === "counts" ? countChart(column) : histogramChart(column)))}</div>
<div class="cards maps">${maps}</div>${undrawn > 0 && html`<p>Heat maps that are not drawn here: ${undrawn}. The lab in the IDE shows them all.</p>`}<h3>Notable games</h3><ul>${games}</ul></details>`;
}

/** A whole page in the style of the reports, which runs no script and loads nothing. */
export function pageOf(title: string, body: Markup): string {
  return html`<!doctype html><html lang="en"><meta charset="utf-8"><meta name="viewport" content="width=device-width">
<meta http-equiv="Content-Security-Policy" content="default-src 'none';img-src data:;style-src 'unsafe-inline'">
<title>${title}</title><style>${STYLE}</style><h1>${title}</h1>
${body}</html>
`.text;
}

/** One HTML file, with no script and nothing to fetch. */
export function reportPage(content: ReportContent): string {
  const { title, sections, seedList } = content;
  const notice = hiddenStateNotice(sections.map(({ run }) => run));
  return pageOf(
    `Playtest of ${title}`,
    html`<p>Brackets hold 95% intervals. A rate is of all a run's games, finished or not.</p>
${overview(content)}${notice && html`<p class="bad">${notice}</p>`}${charts(content)}${peopleListing(content)}${botListing(content)}${seedList && seedListing(seedList)}${sections.map((each) => section(each, sections.length <= 3))}`,
  );
}
