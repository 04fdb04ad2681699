import { edgeText, hiddenStateNotice, VERDICT_NAMES, verdictCounts } from "@amberdeck/lab/report";
import {
  EVERY_SEED,
  FATES,
  type Fate,
  type SeedRow,
  type SeedSurvey,
  surveySeeds,
  VERDICTS,
} from "@amberdeck/lab/seeds";
import { counted } from "@amberdeck/runtime/fault";
import { FilePen, Gamepad2, Star } from "lucide-react";
import { type ReactNode, useMemo } from "react";
import { entryOf } from "../../../machine/entry.ts";
import { startWith } from "../../../machine/start-with.ts";
import { Button, toastError } from "../../../widgets/index.ts";
import { deckSubject } from "../deck.ts";
import { columnName } from "../figures.ts";
import { Select } from "../setup/Select.tsx";
import { setStarred, useStars } from "../stars.ts";
import { type Result, type SeedView, seedQuestionOf, useLab } from "../store.ts";
import { writeScenario } from "../write-scenario.ts";
import { Provenance, ResultActions } from "./Heading.tsx";
import { AskSeer, SeedList } from "./SeedList.tsx";

const SEEDS_AT_A_TIME = 20;
const ANY_FATE = [undefined, ...FATES];

const HINTS = {
  trivial: "Every bot but random won with room to spare",
  mixed: "Some won with room to spare, and some did not",
  close: "Every win was narrow, or only seer won",
  unwon: "Nobody has won it",
};

function look(change: Partial<SeedView>): void {
  useLab.setState(({ seedView }) => ({ seedView: { ...seedView, ...change } }));
}

function Filters({ result, survey, stars }: { result: Result; survey: SeedSurvey; stars: number }): ReactNode {
  const { filter, isStarredOnly = false } = useLab((lab) => lab.seedView);
  const { rows, margins, margin } = survey;
  const counts = verdictCounts(rows);
  const setFate = (bot: string, fate: Fate | undefined): void => {
    const others = filter.fates.filter(([each]) => each !== bot);
    look({ filter: { ...filter, fates: fate ? [...others, [bot, fate]] : others } });
  };
  return (
    <div className="lab-filters">
      <fieldset className="lab-chips" aria-label="Kinds of seed">
        {VERDICTS.map((verdict) => (
          <Button
            key={verdict}
            title={HINTS[verdict]}
            aria-pressed={filter.verdict === verdict}
            onClick={() => look({ filter: { ...filter, verdict: filter.verdict === verdict ? undefined : verdict } })}
          >
            {counts[verdict]} {VERDICT_NAMES[verdict]}
          </Button>
        ))}
        <Button aria-pressed={isStarredOnly} onClick={() => look({ isStarredOnly: !isStarredOnly })}>
          {stars} starred
        </Button>
      </fieldset>
      <div className="lab-line">
        {result.plan.bots.map((bot) => (
          <Select
            key={bot}
            label={`Result of ${bot}`}
            options={ANY_FATE}
            index={ANY_FATE.indexOf(filter.fates.find(([each]) => each === bot)?.[1])}
            nameOf={(fate) => (fate ? `${bot} ${fate.replace("-", " ")}` : `${bot}: any`)}
            onChange={(fate) => setFate(bot, fate)}
          />
        ))}
        {margin && (
          <span className="row">
            “Just” means
            <Select
              label="What makes a win narrow"
              options={margins}
              index={margins.indexOf(margin)}
              nameOf={(each) => `${columnName(each.column)} ${edgeText(each)}`}
              onChange={({ column }) => look({ closeBy: column })}
            />
          </span>
        )}
      </div>
    </div>
  );
}

/** The results seed by seed, to filter, star and keep as a scenario. */
export function SeedBrowser({ result }: { result: Result }): ReactNode {
  const view = useLab((lab) => lab.seedView);
  const { subject } = result.choices;
  const stars = useStars(subject);
  const survey = useMemo(() => surveySeeds(result.runs, seedQuestionOf(result, view) ?? EVERY_SEED), [result, view]);
  const starred = new Set(stars);
  const rows = survey.matching.filter(({ seed }) => !view.isStarredOnly || starred.has(seed));
  const seeds = rows.map(({ seed }) => seed);
  const areStarred = seeds.length > 0 && seeds.every((seed) => starred.has(seed));
  const actionsOf = ({ seed }: SeedRow): ReactNode => (
    <>
      <Button
        variant="quiet"
        icon={Gamepad2}
        title="Play this seed yourself"
        onClick={() => startWith({ seed, entry: entryOf(deckSubject(subject)) }).catch(toastError)}
      >
        Try
      </Button>
      <Button
        variant="quiet"
        className="lab-star"
        icon={Star}
        aria-pressed={starred.has(seed)}
        onClick={() => setStarred(subject, [seed], !starred.has(seed))}
      >
        Star
      </Button>
    </>
  );
  const notice = hiddenStateNotice(result.runs);
  return (
    <section className="scroll lab-results" aria-label="Results" aria-busy={result.state === "playing"}>
      <div className="lab-heading">
        <h2 className="grow">
          {rows.length < survey.rows.length && `${rows.length} of `}
          {counted(survey.rows.length, "seed")}
        </h2>
        <ResultActions result={result} />
      </div>
      <Provenance result={result} />
      {notice && <p className="warn lab-note">{notice}</p>}
      <Filters result={result} survey={survey} stars={stars.length} />
      <div className="lab-line">
        <Button icon={Star} disabled={rows.length === 0} onClick={() => setStarred(subject, seeds, !areStarred)}>
          {areStarred ? "Unstar these" : "Star these"}
        </Button>
        <Button
          icon={FilePen}
          disabled={stars.length === 0}
          onClick={() => writeScenario(result, stars).catch(toastError)}
        >
          Keep the starred as a scenario…
        </Button>
        <AskSeer result={result} rows={rows} />
      </div>
      <SeedList result={result} rows={rows} margin={survey.margin} page={SEEDS_AT_A_TIME} actionsOf={actionsOf} />
      {rows.length === 0 && survey.rows.length > 0 && <p className="lab-note">No seed passes this filter.</p>}
    </section>
  );
}
