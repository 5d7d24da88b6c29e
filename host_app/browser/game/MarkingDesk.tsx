import { boot } from "@kit/boot";
import { useKeys } from "@kit/keys";
import { givenText } from "@kit/story";
import type { DeskGroup, Given, QuestionView } from "@kit/types";
import { t } from "@kit/words";
import { h } from "@kit/words/host";
import { useEffect, useRef, useState } from "preact/hooks";
import { api } from "../api";
import "./marking.css";

const words = h.desk;
const clock = new Intl.DateTimeFormat(undefined, { timeStyle: "medium" });

export function SaveRuling({ question, team }: { question: number; team: number }) {
  const [outcome, setOutcome] = useState("");
  const save = () =>
    api(`games/${boot.code}/rulings`, { question, team }).then(
      () => setOutcome(h.rulingSaved),
      (error) => setOutcome(error.message),
    );
  return (
    <>
      {outcome !== h.rulingSaved && (
        <button type="button" onClick={save}>
          {h.saveRuling}
        </button>
      )}
      <span role="status">{outcome}</span>
    </>
  );
}

type Credit = "right" | "half" | "wrong";

interface Props {
  marked: { question: QuestionView; groups: DeskGroup[]; answers?: Given[] }[];
  /** Whether each row must say which question it answers. */
  named?: boolean;
  credits: Credit[];
  onRule: (question: number, group: number, credit: Credit) => void;
}

const creditOf = ({ right, half }: DeskGroup): Credit | null =>
  right === null ? null : half ? "half" : right ? "right" : "wrong";

/** Like answers together, unsure ones first. A verdict moves on to the next. */
export function MarkingDesk({ marked, named, credits, onRule }: Props) {
  const [at, setAt] = useState(0);
  const list = useRef<HTMLOListElement>(null);
  // A row stays where it is once it has been ruled on.
  const wasUnsure = useRef(new Set<string>()).current;
  const rows = marked.flatMap(({ question, groups, answers }) =>
    groups.map((group, index) => ({
      question,
      answers,
      group,
      index,
      id: `${question.id} ${index}`,
    })),
  );
  for (const { id, group } of rows) if (group.right === null) wasUnsure.add(id);
  rows.sort((a, b) => Number(wasUnsure.has(b.id)) - Number(wasUnsure.has(a.id)));
  useKeys((key) => {
    const credit = credits.find((each) => each[0] === key);
    const step = credit ? 1 : { ArrowUp: -1, ArrowDown: 1 }[key];
    const row = rows[at];
    if (credit && row) onRule(row.question.id, row.index, credit);
    if (step) setAt(Math.max(0, Math.min(rows.length - 1, at + step)));
    return Boolean(step);
  });
  useEffect(() => {
    if (at) list.current?.children[at]?.scrollIntoView({ block: "nearest" });
  }, [at]);
  // A host who has scrolled down to the teams must not mark these unseen.
  useEffect(() => {
    const desk = list.current as HTMLElement;
    const typing = document.activeElement?.matches("input:not([type=checkbox])");
    if (wasUnsure.size && !typing && desk.getBoundingClientRect().top < 0) scrollTo({ top: 0 });
  }, [wasUnsure.size]);
  return (
    <section class="marking" aria-label={words.title}>
      <p class="muted">{words.keys(credits.includes("half"))}</p>
      <ol ref={list}>
        {rows.map(({ id, question, answers, group, index }, place) => (
          <li key={id} aria-current={place === at} data-unsure={group.right === null}>
            {answers && (named || question.parts.length > 0) && (
              <small class="muted one-line">
                <b>
                  {givenText(
                    question,
                    question.parts.length
                      ? (answers[group.part] ?? "")
                      : question.several
                        ? answers.map(String)
                        : (answers[0] ?? ""),
                  )}
                </b>{" "}
                · {question.parts[group.part] ?? question.text}
              </small>
            )}
            <details>
              <summary>
                <b dir="auto">{givenText(question, group.given)}</b>{" "}
                <small class="muted">
                  {words.teams(group.count)}
                  {group.right === null && ` · ${words.suggested(group.suggested)}`}
                </small>
              </summary>
              {group.entries.map(({ team, given, at_ms }) => (
                <p key={team.id} class="muted">
                  <bdi>{team.name}</bdi>
                  {t.colon} <bdi>{t.quoted(givenText(question, given))}</bdi>, {clock.format(at_ms)}
                </p>
              ))}
              {group.ruled && !group.half && question.kind === "text" && !question.several && (
                <SaveRuling
                  key={group.right}
                  question={question.id}
                  team={group.entries[0]?.team.id ?? 0}
                />
              )}
            </details>
            {credits.map((credit) => (
              <button
                key={credit}
                type="button"
                data-credit={credit}
                aria-pressed={creditOf(group) === credit}
                onClick={() => onRule(question.id, index, credit)}
              >
                {words[credit]}
              </button>
            ))}
          </li>
        ))}
      </ol>
    </section>
  );
}
