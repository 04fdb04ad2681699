import { type DeckCause, download, pickFiles } from "@amberdeck/runtime/browser";
import { type DeckState, NEW_DECK, writeDeck } from "@amberdeck/runtime/state";
import { ask, confirmed, listed, paragraph } from "../dialog.ts";
import { create, say } from "../page.ts";
import { LARGEST_SAVE_BYTES } from "./save-file.ts";
import type { EarlierSave, SavedDeck } from "./saved-deck.ts";

const SHARED = "Your handle, credits and reputation change for every Amberdeck game on this site.";

const summary = ({ handle, credits, reputation }: DeckState): string =>
  `${handle}, with ${credits} credits and ${reputation} reputation`;

async function saveInFile(deck: SavedDeck, file: File): Promise<DeckState> {
  try {
    if (file.size > LARGEST_SAVE_BYTES) throw new Error("it is far too large to be a save");
    return deck.saveIn(await file.text());
  } catch (error) {
    throw new Error(`${file.name} was not imported, and nothing has changed: ${(error as Error).message}.`);
  }
}

/** Lets the player export, import and reset the save, and undo the last two. `restart` starts a game on the new save. */
export async function showProgress(deck: SavedDeck, fileName: string, restart: () => Promise<void>): Promise<void> {
  const now = await deck.load();
  const undo = deck.isKept
    ? "You can bring the present save back from Your progress."
    : "The present save will be lost.";
  const replace = (save: DeckState, cause: DeckCause, label: string, done: string): Promise<boolean> =>
    confirmed(
      `${label}?`,
      `The game starts again as ${summary(save)}. ${SHARED} ${undo}`,
      `Yes, ${label.toLowerCase()}`,
      async () => {
        await deck.replace(save, cause);
        await restart();
        say(done);
      },
    );
  const importSave = async (): Promise<boolean> => {
    const [file] = await pickFiles({ accept: ".json,application/json" });
    return file ? replace(await saveInFile(deck, file), "import", "Import the save", "The save is imported.") : false;
  };
  const earlierLine = ({ cause, time, state }: EarlierSave): HTMLElement => {
    const line = listed(`Before the ${cause} of ${new Date(time).toLocaleString()}: ${summary(state)}`, {
      async "Bring back"() {
        if (await replace(state, "restore", "Bring it back", "The earlier save is back."))
          line.closest("dialog")?.close();
      },
    });
    return line;
  };
  const where = deck.isKept
    ? "Your progress is kept in this browser. Export it to keep a copy, or to go on somewhere else."
    : "This browser is not keeping your progress. Export it before you leave.";
  await ask({
    title: "Your progress",
    body: [paragraph(`You are ${summary(now)}.`), paragraph(where)],
    below: [create("ul", {}, ...(await deck.earlier()).map(earlierLine))],
    answers: [
      { label: "Export save", run: () => download(fileName, writeDeck({ revision: 0, state: now })) },
      { label: "Import save", run: importSave },
      { label: "Reset save", run: () => replace(NEW_DECK, "reset", "Reset the save", "The save is reset.") },
      { label: "Close" },
    ],
  });
}
