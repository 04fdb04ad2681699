import { builtinSignatures, builtinUsage } from "@amberdeck/cart-lisp/language";
import type { Signature } from "@amberdeck/cart-lisp/signature";

const INTRODUCTION = `# Built-ins

Every name of [the language](language.md). A local variable may shadow one, but none can be assigned as a global.
\`[x]\` may be left out, and \`x...\` stands for any number. This page is made from the table of built-ins by
\`npm run reference\`, and its examples run as tests.
`;

function code(text: string): string {
  return text.includes("`") ? (text.startsWith("`") ? `\`\` ${text} \`\`` : `\`\`${text}\`\``) : `\`${text}\``;
}

function entry({ name, kind, doc, example }: Signature): string {
  const usage = kind === "constant" ? name : (builtinUsage(name) as string);
  return `- **${code(usage)}** ${doc.replace(/[`*]/g, "\\$&")} ${code(example.code)} gives ${code(example.gives ?? "")}.`;
}

/** The text of docs/builtins.md. */
export function builtinReference(): string {
  const signatures = builtinSignatures();
  const sections = [...new Set(signatures.map(({ group }) => group))].map((group) => {
    const entries = signatures.filter((signature) => signature.group === group).map(entry);
    return `## ${group}\n\n${entries.join("\n")}\n`;
  });
  return [INTRODUCTION, ...sections].join("\n");
}
