import { listsBoards, peopleOf, peopleTable, remarksOf, remarkTitle } from "@amberdeck/lab/report";
import { EVERY_SEED, surveySeeds } from "@amberdeck/lab/seeds";
import { type ReactNode, useMemo } from "react";
import { openRemark } from "../play/open-game.ts";
import type { Result } from "../store.ts";
import { Section, useFirst } from "./Section.tsx";
import { AskSeer, SeedList } from "./SeedList.tsx";

const FIRST_REMARKS = 8;
const BOARDS_AT_A_TIME = 5;

function Comments({ result }: { result: Result }): ReactNode {
  const [remarks, more] = useFirst(remarksOf(result), FIRST_REMARKS, "comments");
  if (remarks.length === 0) return null;
  return (
    <Section title="Comments">
      {remarks.map((remark) => (
        <p key={JSON.stringify(remark)} className="lab-remark">
          <button type="button" className="link" onClick={() => openRemark(result, remark)}>
            {remarkTitle(remark)}
          </button>{" "}
          <q>{remark.text}</q>
        </p>
      ))}
      {more}
    </Section>
  );
}

function Persons({ result }: { result: Result }): ReactNode {
  const [headings, ...rows] = peopleTable(peopleOf(result));
  if (rows.length === 0) return null;
  return (
    <Section title="Person by person">
      <table className="table lab-people">
        <thead>
          <tr>
            {headings.map((heading) => (
              <th key={heading} scope="col">
                {heading}
              </th>
            ))}
          </tr>
        </thead>
        <tbody>
          {rows.map((row) => (
            <tr key={row[0]}>
              {row.map((cell, i) => (
                <td key={headings[i]}>{cell}</td>
              ))}
            </tr>
          ))}
        </tbody>
      </table>
    </Section>
  );
}

/** What recordings add to a result: the comments, each person's figures, and everyone's games on each board. */
export function People({ result }: { result: Result }): ReactNode {
  const { runs, proofs, recorded, plan } = result;
  const { rows, margin } = useMemo(() => surveySeeds(runs, { ...EVERY_SEED, proofs }), [runs, proofs]);
  return (
    <>
      <Comments result={result} />
      <Persons result={result} />
      {listsBoards(recorded, plan) && rows.length > 0 && (
        <Section title="Board by board">
          <AskSeer result={result} rows={rows} />
          <SeedList result={result} rows={rows} margin={margin} page={BOARDS_AT_A_TIME} />
        </Section>
      )}
    </>
  );
}
