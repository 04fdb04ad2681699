import { escapeMarkup } from "@amberdeck/exporter";

export interface TestCase {
  readonly name: string;
  readonly seconds: number;
  /** Each as the terminal shows it. None if the case passed. */
  readonly problems: readonly string[];
  readonly log: readonly string[];
}

export interface TestSuite {
  readonly name: string;
  readonly cases: readonly TestCase[];
}

/** XML has no way to write most control characters, escaped or not. */
function text(raw: string): string {
  return escapeMarkup(raw.replace(/[^\t\n\r\x20-\uD7FF\uE000-\uFFFD\u{10000}-\u{10FFFF}]/gu, "\uFFFD"));
}

function totals(cases: readonly TestCase[]): string {
  const failures = cases.filter(({ problems }) => problems.length > 0).length;
  const seconds = cases.reduce((sum, each) => sum + each.seconds, 0);
  return `tests="${cases.length}" failures="${failures}" time="${seconds.toFixed(3)}"`;
}

function caseLines(suite: string, { name, seconds, problems, log }: TestCase): string[] {
  const failure = problems.join("\n");
  return [
    `    <testcase classname="${text(suite)}" name="${text(name)}" time="${seconds.toFixed(3)}">`,
    ...(failure ? [`      <failure message="${text(failure.split("\n")[0])}">${text(failure)}</failure>`] : []),
    ...(log.length > 0 ? [`      <system-out>${text(log.join("\n"))}</system-out>`] : []),
    "    </testcase>",
  ];
}

export function junitReport(suites: readonly TestSuite[]): string {
  return [
    '<?xml version="1.0" encoding="UTF-8"?>',
    `<testsuites name="amberdeck" ${totals(suites.flatMap(({ cases }) => cases))}>`,
    ...suites.flatMap(({ name, cases }) => [
      `  <testsuite name="${text(name)}" ${totals(cases)}>`,
      ...cases.flatMap((each) => caseLines(name, each)),
      "  </testsuite>",
    ]),
    "</testsuites>\n",
  ].join("\n");
}
