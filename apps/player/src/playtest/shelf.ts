// Playtests are kept in localStorage, because only that can still be written while the page is being closed.
import { unlessFaulty } from "@amberdeck/emulator/cart";
import { type PlaytestFile, readPlaytest, writePlaytest } from "@amberdeck/emulator/replay";

const PREFIX = "amberdeck.playtest ";
const CLAIM = "amberdeck.claim-of ";
const DRAFT = "amberdeck.draft-of ";

export interface KeptPlaytest {
  readonly key: string;
  readonly playtest: PlaytestFile;
  /** It was played on this very build, and so can go on here. */
  readonly isCurrent: boolean;
}

/** A sandboxed frame may not so much as name its storage. It then has nothing kept, and only writing says so. */
function keptEntries(): [key: string, text: string][] {
  try {
    return Object.entries(localStorage);
  } catch {
    return [];
  }
}

function keptText(key: string): string | undefined {
  return new Map(keptEntries()).get(key);
}

/** The playtests of one cart that this browser keeps: one for each player of each build, as the text of its file. */
export class Shelf {
  private readonly tab = crypto.getRandomValues(new Uint32Array(2)).join("-");
  private readonly ofCart: string;
  private readonly ofBuild: string;
  /** Holds the name of whoever is playing this build. */
  private readonly playerKey: string;

  constructor(cart: string, build: string) {
    this.ofCart = `${PREFIX}${JSON.stringify(cart)} `;
    this.ofBuild = `${this.ofCart}${build} `;
    this.playerKey = `amberdeck.playtester ${JSON.stringify(cart)} ${build}`;
  }

  get player(): string | undefined {
    return keptText(this.playerKey);
  }

  private keyOf(player: string): string {
    return this.ofBuild + player;
  }

  /** Throws if what is kept under that name cannot be read, so that it is not written over. */
  find(player: string): PlaytestFile | undefined {
    const text = keptText(this.keyOf(player));
    return text === undefined ? undefined : readPlaytest(player, new TextEncoder().encode(text));
  }

  /** The comment that a player had typed and not yet pinned. */
  draftOf(player: string): string {
    return keptText(DRAFT + this.keyOf(player)) ?? "";
  }

  /** Those that can be read. */
  all(): KeptPlaytest[] {
    return keptEntries().flatMap(([key, text]) => {
      const playtest =
        key.startsWith(this.ofCart) && unlessFaulty(() => readPlaytest(key, new TextEncoder().encode(text)));
      return playtest ? { key, playtest, isCurrent: key.startsWith(this.ofBuild) } : [];
    });
  }

  /** This and the methods below throw if the browser refuses. */
  keep(playtest: PlaytestFile, draft: string): void {
    localStorage.setItem(this.keyOf(playtest.player), writePlaytest(playtest));
    localStorage.setItem(DRAFT + this.keyOf(playtest.player), draft);
    localStorage.setItem(this.playerKey, playtest.player);
  }

  /** Makes this the one tab that may write that player's games. */
  claim(player: string): void {
    localStorage.setItem(CLAIM + this.keyOf(player), this.tab);
  }

  /** Whether another tab has claimed that player's games since. */
  isTaken(player: string): boolean {
    return (localStorage.getItem(CLAIM + this.keyOf(player)) ?? this.tab) !== this.tab;
  }

  remove({ key }: KeptPlaytest): void {
    for (const each of [key, CLAIM + key, DRAFT + key]) localStorage.removeItem(each);
  }
}
