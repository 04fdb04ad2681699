import { escapeMarkup } from "@amberdeck/exporter";
import type { FileKind } from "../../output/guard.ts";

export interface TestCase {
  readonly name: string;
  readonly seconds: number;
  /** Each as the terminal shows it. None if the case passed. */
  readonly problems: readonly string[];
  readonly log: readonly string[];
  /** It could not be run at all, which JUnit counts as an error and not as a failure. */
  readonly isError?: boolean;
}

export interface TestSuite {
  readonly name: string;
  readonly cases: readonly TestCase[];
}

const START = '<?xml version="1.0" encoding="UTF-8"?>\n<testsuites name="amberdeck"';

export const JUNIT_REPORT: FileKind = {
  name: "a JUnit report that Amberdeck wrote",
  recognises: (bytes) => bytes.toString().replaceAll("\r", "").startsWith(START),
};

/** XML has no way to write most control characters, escaped or not. */
function text(raw: string): string {
  return escapeMarkup(raw.replace(/[^\t\n\r\x20-\uD7FF\uE000-\uFFFD\u{10000}-\u{10FFFF}]/gu, "\uFFFD"));
}

function totals(cases: readonly TestCase[]): string {
  const errors = cases.filter(({ isError }) => isError).length;
  const failures = cases.filter(({ problems }) => problems.length > 0).length - errors;
  const seconds = cases.reduce((sum, each) => sum + each.seconds, 0);
  return `tests="${cases.length}" failures="${failures}" errors="${errors}" time="${seconds.toFixed(3)}"`;
}

function caseLines(suite: string, { name, seconds, problems, log, isError }: TestCase): string[] {
  const tag = isError ? "error" : "failure";
  const failure = problems.join("\n");
  return [
    `    <testcase classname="${text(suite)}" name="${text(name)}" time="${seconds.toFixed(3)}">`,
    ...(failure ? [`      <${tag} message="${text(failure.split("\n", 1)[0])}">${text(failure)}</${tag}>`] : []),
    ...(log.length > 0 ? [`      <system-out>${text(log.join("\n"))}</system-out>`] : []),
    "    </testcase>",
  ];
}

export function junitReport(suites: readonly TestSuite[]): string {
  return [
    `${START} ${totals(suites.flatMap(({ cases }) => cases))}>`,
    ...suites.flatMap(({ name, cases }) => [
      `  <testsuite name="${text(name)}" ${totals(cases)}>`,
      ...cases.flatMap((each) => caseLines(name, each)),
      "  </testsuite>",
    ]),
    "</testsuites>\n",
  ].join("\n");
}
