import "./inspector.css";
import type { DeckCause, EarlierDeck } from "@amberdeck/runtime/browser";
import { Download } from "lucide-react";
import type { ReactNode } from "react";
import { ask } from "../../machine/client.ts";
import { restoreDeck } from "../../machine/deck-changes.ts";
import { deckStore } from "../../machine/stored-deck.ts";
import { Button, Dialog, download, Empty, formatTime, IconButton, showDialog } from "../../widgets/index.ts";

const CAUSES: Readonly<Record<DeckCause, string>> = {
  reset: "Before a reset",
  import: "Before an import",
  restore: "Before a restore",
  edit: "Before an edit",
  rewind: "Before the run went back",
  shared: "Before two tabs saved the same value",
  damage: "A damaged record",
};

function summary({ text }: EarlierDeck): string {
  const { handle, credits, reputation } = JSON.parse(text) as Record<string, string | number>;
  return `${handle} · ${credits.toLocaleString("en")} credits · ${reputation} reputation`;
}

function Row({ deck, onRestore }: { deck: EarlierDeck; onRestore(): void }): ReactNode {
  const { cause, time, text } = deck;
  const isIntact = cause !== "damage";
  return (
    <li className="row">
      <div className="grow">
        {CAUSES[cause]} <span className="dim">{formatTime(time)}</span>
        <div className="dim mono truncate">{isIntact ? summary(deck) : "Download it, mend it and import it."}</div>
      </div>
      {isIntact && <Button onClick={onRestore}>Restore</Button>}
      <IconButton icon={Download} label="Download" onClick={() => download("deck.json", text, "application/json")} />
    </li>
  );
}

export async function showDeckHistory(): Promise<void> {
  const history = await ask(() => deckStore.history());
  const chosen = await showDialog<EarlierDeck>((close) => (
    <Dialog
      title="History of deck state"
      description="Restoring a deck restarts the cart on it, and keeps the present one here."
      width={520}
      onClose={() => close()}
    >
      {history.length === 0 && (
        <Empty>The deck is kept here before each reset, import and edit, and before you play on from the past.</Empty>
      )}
      <ul className="list inspector-history">
        {history.map((deck, i) => (
          // biome-ignore lint/suspicious/noArrayIndexKey: the list never changes while it is shown
          <Row key={i} deck={deck} onRestore={() => close(deck)} />
        ))}
      </ul>
    </Dialog>
  ));
  if (chosen) await restoreDeck(chosen);
}
