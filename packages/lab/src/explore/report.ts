import { placeText } from "@amberdeck/emulator/cart";
import { html, pageOf } from "../report/index.ts";
import type { Exploration } from "./findings.ts";
import type { Proof } from "./jobs.ts";
import { absenceOf, lengthOf, linesByFile, summaryOf, tapsIn } from "./wording.ts";

const LONGEST_NAME = 60;

interface ReportRow {
  readonly cells: readonly string[];
  /** Its replay, from the report's folder. */
  readonly path?: string;
}

export interface ReportTable {
  readonly heading: string;
  readonly rows: readonly ReportRow[];
}

function stemOf(path: string): string {
  return path.slice(path.lastIndexOf("/") + 1).replace(/\.lsp$/, "");
}

/** An exploration as people and programs read it, with a file for each replay. */
export class ExplorationReport {
  private readonly paths = new Map<Proof, string>();

  constructor(private readonly exploration: Exploration) {
    const { errors, found, deadEnds, reached } = exploration;
    this.name("error", errors, ({ error }) => `${stemOf(error.file)} ${error.line}`);
    this.name("found", found, ({ find }) => find);
    this.name("dead-end", deadEnds, ({ surface }) => surface);
    this.name("reached", reached, ({ name }) => name);
  }

  private name<P extends Proof>(kind: string, proofs: readonly P[], titleOf: (proof: P) => string): void {
    for (const [i, proof] of proofs.entries()) {
      const title = titleOf(proof).toLowerCase();
      const words = title.match(/[a-z0-9]+/g) ?? [];
      this.paths.set(proof, `replays/${[kind, i + 1, ...words].join("-").slice(0, LONGEST_NAME)}.replay`);
    }
  }

  pathOf(proof: Proof): string | undefined {
    return this.paths.get(proof);
  }

  /** Only the tables that have rows. */
  tables(): ReportTable[] {
    const { errors, found, missed, deadEnds, reached, unreached, unrunLines, ending, guideProblem } = this.exploration;
    const absent = (name: string): ReportRow => ({ cells: [name, absenceOf(this.exploration, name)] });
    const row = (name: string, proof: Proof): ReportRow => ({
      cells: [name, lengthOf(proof), tapsIn(proof.steps)],
      path: this.pathOf(proof),
    });
    const early = ending === "found" || ending === "cancelled" ? " before the search stopped" : "";
    return [
      { heading: "Errors", rows: errors.map((each) => row(`${placeText(each.error)}: ${each.error.message}`, each)) },
      { heading: "A defsearch failed, and was then ignored", rows: guideProblem ? [{ cells: [guideProblem] }] : [] },
      { heading: "Found", rows: found.map((each) => row(each.find, each)) },
      { heading: "Missed", rows: missed.map(absent) },
      { heading: "Dead ends", rows: deadEnds.map((each) => row(`on ${each.surface}`, each)) },
      { heading: "Reached", rows: reached.map((each) => row(each.name, each)) },
      { heading: `Not reached${early}`, rows: unreached.map(absent) },
      { heading: `Lines that never ran${early}`, rows: linesByFile(unrunLines).map((cells) => ({ cells })) },
    ].filter(({ rows }) => rows.length > 0);
  }

  /** With `hasFiles`, each `replay` is a path from the report's folder. Without, it is null and `replayText` holds it. */
  json(hasFiles: boolean): object {
    const { ticks, ending, isExhaustive, errors, found, missed, deadEnds, reached, unreached, unrunLines } =
      this.exploration;
    const shown = (proof: Proof): object => ({
      ...(hasFiles ? { replay: this.pathOf(proof) } : { replay: null, replayText: proof.replay }),
      inputs: proof.inputs,
      tick: proof.tick,
    });
    return {
      version: 1,
      ticks,
      ending,
      exhaustive: isExhaustive,
      errors: errors.map((each) => {
        const { message, file, line, column } = each.error;
        return { message, file, line, column, ...shown(each) };
      }),
      found: found.map((each) => ({ find: each.find, ...shown(each) })),
      missed,
      findErrors: this.exploration.findErrors,
      deadEnds: deadEnds.map((each) => ({ surface: each.surface, ...shown(each) })),
      reached: reached.map((each) => ({ name: each.name, ...shown(each) })),
      unreached,
      unrunLines,
      defsearchError: this.exploration.guideProblem,
    };
  }

  /** `report.html`, `report.json` and the replays, by their paths. */
  files(title: string): Map<string, string> {
    const tables = this.tables().map(({ heading, rows }) => {
      const written = rows.map(
        ({ cells, path }) =>
          html`<tr>${cells.map((cell) => html`<td class="prose">${cell}</td>`)}<td>${path && html`<a href="${path}" download>replay</a>`}</td></tr>`,
      );
      return html`<details open><summary>${heading}</summary><table>${written}</table></details>`;
    });
    return new Map([
      ["report.html", pageOf(`Exploration of ${title}`, html`<p>${summaryOf(this.exploration)}</p>${tables}`)],
      ["report.json", `${JSON.stringify(this.json(true), null, 2)}\n`],
      ...[...this.paths].map(([{ replay }, path]) => [path, replay] as const),
    ]);
  }
}
