import type { Cart } from "@amberdeck/emulator/cart";
import type { PersonsGame, PlaytestFile } from "@amberdeck/emulator/replay";
import type { PageScenario } from "@amberdeck/exporter";
import type { Attention } from "../attention.ts";
import { ask, paragraph } from "../dialog.ts";
import { create, element, focusGame, mark, say } from "../page.ts";
import { PagePlayer } from "../player.ts";
import { type Address, anySeed, type Start } from "../starts.ts";
import { offer } from "../toolbar.ts";
import { PlaytestGame } from "./game.ts";
import { askComment, askName, askWhyGiveUp, draft, saveFile } from "./questions.ts";
import { Schedule } from "./schedule.ts";
import { Shelf } from "./shelf.ts";

/** The games are also kept whenever the page is hidden or left, so this matters only if the browser crashes. */
const KEEP_EVERY_MS = 3000;
const PONDER_MS = 100;

/** A page that takes one person through a schedule of games, and keeps all that they do. */
export class PlaytestPage {
  readonly player: PagePlayer;
  private readonly schedule: Schedule;
  private readonly shelf: Shelf;
  /** Undefined until it is given, and once another tab has taken the playtest over. Nothing is kept without it. */
  private name: string | undefined;
  private earlier: readonly PersonsGame[] = [];
  private game: PlaytestGame;
  private isShownOver = false;
  private isKept = true;
  private keptTick = 0;
  private keptDraft = "";

  constructor(
    private readonly cart: Cart,
    scenarios: readonly PageScenario[],
    build: string,
    address: Address,
  ) {
    this.schedule = new Schedule(scenarios, () => anySeed(address));
    this.shelf = new Shelf(cart.name, build);
    this.game = new PlaytestGame(cart, this.schedule.first());
    this.player = new PagePlayer(cart, this.game);
    offer("comment", () => this.player.holdFor(this.comment()));
    offer("give-up", () => this.player.holdFor(this.giveUp()));
    offer("save-file", () => this.save());
    offer("new-player", () => this.player.holdFor(this.askName()));
  }

  /** Goes on where this browser left off, or else asks who is playing. */
  begin(attention: Attention): void {
    const { player, shelf } = this;
    this.guardGames();
    player.watch(() => this.follow());
    setInterval(() => player.paused && !player.isHeld && !document.hidden && this.game.ponder(PONDER_MS), PONDER_MS);
    const kept = shelf.all().find(({ playtest, isCurrent }) => isCurrent && playtest.player === shelf.player);
    if (kept) this.takeName(kept.playtest.player);
    else void player.holdFor(attention.given.then(() => this.askName()));
    if (this.game.isBegun && !this.game.isOver) void attention.wait("go on");
  }

  private get games(): PersonsGame[] {
    return [...this.earlier, this.game.record()];
  }

  private fileOf(games: readonly PersonsGame[]): PlaytestFile {
    return { player: this.name ?? "", cart: this.cart.name, games };
  }

  private async askName(): Promise<void> {
    const count = this.schedule.total([]);
    do await askName(this.cart.title, count, this.shelf, this.name, (name) => this.takeName(name));
    while (this.name === undefined);
  }

  private takeName(name: string): void {
    if (name === this.name) return;
    this.keep();
    this.saveUnlessKept();
    const { games = [] } = this.shelf.find(name) ?? {};
    const last = games.at(-1);
    const game = last ? PlaytestGame.resumed(this.cart, last) : new PlaytestGame(this.cart, this.schedule.first());
    this.name = name;
    draft.value = this.shelf.draftOf(name);
    this.storing(() => this.shelf.claim(name));
    this.show(games.slice(0, -1), game);
  }

  private play(start: Start): void {
    this.show(this.games, new PlaytestGame(this.cart, start));
    focusGame();
  }

  private show(earlier: readonly PersonsGame[], game: PlaytestGame): void {
    this.earlier = earlier;
    this.game = game;
    this.changed();
    this.player.switchTo(game);
  }

  private async comment(): Promise<void> {
    const text = await askComment();
    if (!text) return;
    this.game.comment(text);
    say("Your comment is pinned.");
    this.keep();
  }

  private async giveUp(): Promise<void> {
    const why = await askWhyGiveUp();
    if (why === undefined) return;
    if (why) this.game.comment(why);
    this.game.giveUp();
    const next = this.schedule.next(this.games);
    if (next) this.play(next);
  }

  private save(): void {
    saveFile(this.fileOf(this.game.isBegun ? this.games : this.earlier));
    say("Your file is saved. Send it to whoever asked you to play.");
  }

  /** The games are about to leave the page, so they must be somewhere. */
  private saveUnlessKept(): void {
    if (this.name !== undefined && !this.isKept) this.save();
  }

  private follow(): void {
    if (this.game.isOver !== this.isShownOver) this.changed();
    const next = this.game.wantsAnother && this.schedule.next(this.games);
    if (next) this.play(next);
  }

  /** Keeps the games, and shows where the player is among them. */
  private changed(): void {
    const { games, schedule } = this;
    const { isOver } = this.game;
    const next = schedule.next(games);
    const place = `Game ${games.length} of ${schedule.total(games)}`;
    this.isShownOver = isOver;
    this.keep();
    element("place").textContent = [place, games.at(-1)?.scenario].filter(Boolean).join(": ");
    element("give-up").hidden = isOver;
    element("save-file").hidden = isOver && !next;
    element("over").hidden = !isOver;
    mark("over", isOver);
    if (isOver) this.showOver(place, next, schedule.extra(games));
  }

  private showOver(place: string, next: Start | undefined, extra: Start | undefined): void {
    const words = next
      ? `${place} is over. You can still comment on it.`
      : "That was the last game. Thank you! Save your file, and send it to whoever asked you to play.";
    const onward = next
      ? create("button", { className: "main", onclick: () => this.play(next) }, "Next game")
      : create("button", { className: "main", onclick: () => this.save() }, "Save file");
    const more = extra ? [create("button", { onclick: () => this.play(extra) }, "One more like it")] : [];
    element("over").replaceChildren(paragraph(words), onward, ...more);
  }

  private keep(): void {
    const { name, shelf } = this;
    if (name === undefined) return;
    this.keptTick = this.game.session.ticks;
    this.keptDraft = draft.value;
    this.storing(() => (shelf.isTaken(name) ? this.yieldTo(name) : shelf.keep(this.fileOf(this.games), draft.value)));
  }

  private storing(write: () => void): void {
    try {
      write();
      this.isKept = true;
    } catch {
      if (this.isKept) say("This browser is not keeping your games. Press Save file before you leave the page.");
      this.isKept = false;
    }
  }

  /** Sees to it that no game is lost when the page is left, or opened a second time. */
  private guardGames(): void {
    const keepIfChanged = (): void => {
      if (this.game.session.ticks !== this.keptTick || draft.value !== this.keptDraft) this.keep();
    };
    setInterval(keepIfChanged, KEEP_EVERY_MS);
    document.addEventListener("visibilitychange", keepIfChanged);
    for (const leaving of ["pagehide", "blur"]) addEventListener(leaving, keepIfChanged);
    addEventListener("beforeunload", (event) => this.isKept || event.preventDefault());
    addEventListener("storage", () => {
      if (this.name !== undefined && this.shelf.isTaken(this.name)) this.yieldTo(this.name);
    });
  }

  /** Two tabs would write over each other's games, so the one that had them first stops. */
  private yieldTo(name: string): void {
    this.saveUnlessKept();
    this.name = undefined;
    const asked = ask({
      title: "This playtest has gone on in another tab",
      body: [paragraph("Nothing is lost. Play on there, or bring it back here.")],
      answers: [{ label: "Play here", isMain: true }],
    });
    void this.player.holdFor(asked.then(() => this.takeName(name)));
  }
}
