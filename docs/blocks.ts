import { readFileSync } from "node:fs";

/** The code blocks of one language in a page of the manual, for the tests that run them. */
export function blocks(page: string, language: string): string[] {
  const found = readFileSync(new URL(page, import.meta.url), "utf8").matchAll(/^```(\w*)\n(.*?)^```/gms);
  return [...found].filter((match) => match[1] === language).map((match) => match[2]);
}
