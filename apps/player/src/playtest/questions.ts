// What a playtest asks of its player.
import { type PlaytestFile, playtestName, writePlaytest } from "@amberdeck/emulator/replay";
import { download } from "@amberdeck/runtime/browser";
import { ask, confirmed, labelled, listed, paragraph } from "../dialog.ts";
import { create } from "../page.ts";
import type { KeptPlaytest, Shelf } from "./shelf.ts";

const LONGEST_NAME = 50;
const LONGEST_COMMENT = 4000;

const gamesText = (count: number): string => (count === 1 ? "one game" : `${count} games`);

export function saveFile(playtest: PlaytestFile): void {
  download(playtestName(playtest), writePlaytest(playtest), "application/json");
}

function keptLine(shelf: Shelf, kept: KeptPlaytest): HTMLElement {
  const { player, games } = kept.playtest;
  const about = kept.isCurrent ? "Give this name to go on" : "It is of another version of the game";
  const line = listed(`This browser holds ${gamesText(games.length)} by ${player}. ${about}.`, {
    Download: () => saveFile(kept.playtest),
    Delete: () =>
      confirmed(`Delete the games of ${player}?`, "They are lost unless their file was saved.", "Yes, delete", () => {
        shelf.remove(kept);
        line.remove();
      }),
  });
  return line;
}

/** Hands the name to `take`, which may throw to refuse it. `present` is whoever is playing now. */
export async function askName(
  title: string,
  games: number,
  shelf: Shelf,
  present: string | undefined,
  take: (name: string) => void,
): Promise<void> {
  const field = create("input", { maxLength: LONGEST_NAME, spellcheck: false });
  const start = (): void => {
    const name = field.value.trim();
    if (name === "") throw new Error("Please give a name. Any name will do.");
    take(name);
  };
  const others = shelf.all().filter(({ playtest, isCurrent }) => !isCurrent || playtest.player !== present);
  await ask({
    title: `Playtest ${title}`,
    body: [
      paragraph(`You will play ${gamesText(games)}. Press Comment whenever something pleases or puzzles you.`),
      paragraph(
        "The page records your moves, your comments and how long you think. It sends nothing: at the end you save one file, and pass that on yourself.",
      ),
      labelled("Your name", field),
    ],
    answers: [...(present ? [{ label: "Cancel" }] : []), { label: "Start", isMain: true, run: start }],
    below: [create("ul", {}, ...others.map((kept) => keptLine(shelf, kept)))],
  });
}

/** What the player has typed and not yet pinned. One field serves every comment, so it outlives its dialog. */
export const draft = create("textarea", { maxLength: LONGEST_COMMENT, rows: 3 });

/** Gives the text, which may be empty, or undefined if the player goes back. */
async function askText(title: string, about: string, label: string, answer: string): Promise<string | undefined> {
  const given = await ask({
    title,
    body: [paragraph(about), labelled(label, draft)],
    answers: [{ label: "Back to the game" }, { label: answer, isMain: true }],
  });
  if (given !== answer) return undefined;
  const text = draft.value.trim();
  draft.value = "";
  return text;
}

export function askComment(): Promise<string | undefined> {
  const about = "The designer will see your words beside this very moment of your game.";
  return askText("What are you thinking?", about, "Comment", "Pin it");
}

export function askWhyGiveUp(): Promise<string | undefined> {
  const about = "That is a useful result too. You cannot come back to this game.";
  return askText("Give up?", about, "Why? (You may leave this empty.)", "Give up this game");
}
