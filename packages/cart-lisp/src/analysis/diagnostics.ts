import type { Diagnostic } from "./survey/findings.ts";
import type { Survey } from "./survey/survey.ts";

const keyOf = ({ file, line, column, code }: Diagnostic): string => `${line} ${column} ${code} ${file}`;

/**
 * The findings in all the carts. A file that several include is checked in each one's context, but a finding in it is
 * given once. If it does not hold in all of them, it says in which cart it does.
 */
export function diagnosticsOf(surveys: readonly Survey[]): Diagnostic[] {
  const contexts = surveys.map(({ cart, trees, findings }) => ({
    name: cart.name,
    found: findings.all,
    keys: new Set(findings.all.map(keyOf)),
    paths: new Set(trees.map(({ source }) => source.path)),
  }));
  return contexts.flatMap(({ name, found }, at) =>
    found.flatMap((diagnostic) => {
      const key = keyOf(diagnostic);
      if (contexts.findIndex(({ keys }) => keys.has(key)) < at) return [];
      const isGeneral = contexts.every(({ keys, paths }) => keys.has(key) || !paths.has(diagnostic.file));
      return isGeneral ? diagnostic : { ...diagnostic, message: `in the cart ${name}: ${diagnostic.message}` };
    }),
  );
}
