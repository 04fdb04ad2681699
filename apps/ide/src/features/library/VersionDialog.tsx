import { structuredPatch } from "diff";
import type { ReactNode } from "react";
import { editableText } from "../../project/text.ts";
import { Button, Dialog, Empty, Png } from "../../widgets/index.ts";

const MOST_CHANGED_LINES = 2000;
const TONES: Record<string, string> = { "+": "good", "-": "bad" };

interface Versions {
  now: Uint8Array | undefined;
  earlier: Uint8Array;
}

function Changes({ now, earlier }: Versions): ReactNode {
  const [from, to] = [now ? editableText(now) : "", editableText(earlier)];
  if (to === undefined)
    return (
      <Png
        bytes={earlier}
        alt="This version is not text, and there is no picture to show of it."
        className="version-picture"
      />
    );
  const patch = structuredPatch("", "", from ?? "", to, "", "", { context: 3, maxEditLength: MOST_CHANGED_LINES });
  if (patch?.hunks.length === 0) return <Empty>It is the same as the file is now.</Empty>;
  const lines = patch?.hunks.flatMap((hunk) => [
    `… line ${hunk.newStart}`,
    ...hunk.lines.filter((line) => line[0] !== "\\"),
  ]);
  return (
    // biome-ignore lint/a11y/noNoninteractiveTabindex: it scrolls, and must do so by keyboard
    <pre className="version-changes" tabIndex={0}>
      {lines?.map((line, index) => (
        // biome-ignore lint/suspicious/noArrayIndexKey: the lines never move
        <div key={index} className={TONES[line[0]] ?? "dim"}>
          {line}
        </div>
      )) ?? to}
    </pre>
  );
}

export function VersionDialog({
  title,
  close,
  ...versions
}: Versions & { title: string; close(restore?: true): void }): ReactNode {
  const footer = (
    <Button variant="primary" onClick={() => close(true)}>
      Restore
    </Button>
  );
  return (
    <Dialog
      title={title}
      description="What restoring it would change. The present version then goes to the history."
      width={820}
      cancellable
      footer={footer}
      onClose={() => close()}
    >
      <Changes {...versions} />
    </Dialog>
  );
}
