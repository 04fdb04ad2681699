/** Each has its own settings and results. */
export const QUESTIONS = ["play", "scenarios", "campaign", "seeds", "rank", "sweep", "target", "recordings"] as const;
export type Question = (typeof QUESTIONS)[number];

interface Wording {
  readonly asks: string;
  /** What to do, for as long as it has no results. */
  readonly hint: string;
}

export const WORDING: Readonly<Record<Question, Wording>> = {
  play: {
    asks: "Is it fair?",
    hint: "The bots play the same seeds. You see how often each wins and where it loses, and every bar opens the games behind it.",
  },
  scenarios: {
    asks: "Does it get harder?",
    hint: "Every bot plays every scenario that you pick, and one chart compares them. A defscenario in the cart names one.",
  },
  campaign: {
    asks: "How long to progress?",
    hint: "Each bot plays several games in a row on one deck, and keeps what it earns. You see how many it takes to reach an amount.",
  },
  seeds: {
    asks: "Which seeds are close, trivial or unwinnable?",
    hint: "You get a row for each seed, with its picture and each bot's result. Star the ones that you like, and keep them as a scenario.",
  },
  rank: {
    asks: "What matters most?",
    hint: "Each tunable that the games read is nudged down and up, and they are ranked by their effect.",
  },
  sweep: { asks: "What does it do?", hint: "Try one tunable across a range for a curve, or two for a grid." },
  target: {
    asks: "What should it be?",
    hint: "Name a win rate. The lab finds the tunable's value that gives it, and checks that on fresh seeds.",
  },
  recordings: {
    asks: "How did people do, against bots?",
    hint: "Export a page and send it to your testers. Drop the files that they send back here, and the bots play the same boards. Replays work too.",
  },
};

/** The lab's tabs. */
export const TOPICS: readonly { readonly title: string; readonly questions: readonly Question[] }[] = [
  { title: "Difficulty", questions: ["play", "scenarios", "campaign"] },
  { title: "Seeds", questions: ["seeds"] },
  { title: "Tuning", questions: ["rank", "sweep", "target"] },
  { title: "People", questions: ["recordings"] },
];
