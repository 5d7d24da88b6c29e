// The entry grid for teams on paper: one field a team, and Enter goes down the list.
import type { Live } from "@kit/link";
import { roundName } from "@kit/quiz/story";
import { givenText, letter } from "@kit/story";
import { type Given, isQuiz, type QuestionView, type RosterEntry, type Verb } from "@kit/types";
import { t } from "@kit/words";
import { h } from "@kit/words/host";
import { Entry } from "./Entry";
import { earlierLabel } from "./QuizMarking";

const words = h.teams;
const YEAR_PATTERN = String.raw`\D*[1-9]\d{0,3}\D*`;
/** In each of our languages: BC, v. Chr., a. C. and av. J.-C. */
const BEFORE_CHRIST = /^\s*-|\d\s*(b|v|av|a\.?\s*(de )?c)/i;

function read({ kind, options, parts, several }: QuestionView, typed: string): Given {
  if (kind === "year")
    return Number(typed.replace(/\D/g, "")) * (BEFORE_CHRIST.test(typed) ? -1 : 1);
  if (parts.length) return typed.split("|");
  if (options.length === 0) return typed;
  const option = (text: string) =>
    options.find((each) => each.toLowerCase() === text.trim().toLowerCase());
  const listed = typed.split(/[,|]/).map(option);
  const spelt = option(typed) ?? (several && listed.every(Boolean) ? (listed as string[]) : null);
  const lettered = [...typed.toUpperCase().replace(/[\s,]/g, "")].map(
    (each) => options.find((_, at) => letter(at) === each) ?? each,
  );
  return spelt ?? (several ? lettered : lettered.join(""));
}

function help({ kind, options, parts, several }: QuestionView): string {
  if (kind === "year") return words.guessHelp;
  if (parts.length) return h.quiz.partsHelp(parts);
  if (options.length) return several ? h.quiz.lettersHelp : h.quiz.letterHelp;
  return words.answerHelp;
}

type Props = Live & { team: RosterEntry };

interface BoxProps extends Props {
  question: QuestionView;
  /** What the box is for, in sight above it. */
  about: string;
  label: string;
  /** Enter goes on to the next box of the same run. */
  run: string;
  /** What the team has already, to show in the empty box. */
  hint?: string;
}

/** One team's answer to one question. It never follows the game to another. */
function AnswerBox({ link, view, team, question, about, label, run, hint }: BoxProps) {
  const whose = { question: question.id, team: team.id };
  const entered = view.host?.entries.find(
    (each) => each.question === question.id && each.team === team.id,
  );
  const lettered = question.options.map((each, at) => `${letter(at)}${t.colon} ${each}`).join(" ");
  const whileOpen = (verb: Verb) => link.view?.question?.id === question.id && link.action(verb);
  const send = (typed: string) => {
    const value = read(question, typed);
    return whileOpen("answer_for")
      ? link.act("answer_for", { team: team.id, value })
      : link.act("enter_answer", { ...whose, value });
  };
  const draft = (typed: string | null) =>
    whileOpen("draft_for") &&
    link.act("draft_for", { team: team.id, value: typed === null ? null : read(question, typed) });
  return (
    // Its height never changes, or a click that left it would land on another row.
    <div class="entry" data-run={run}>
      <p class="about">
        <small class="muted one-line" dir="auto" title={`${about} ${lettered}`}>
          {about} {lettered}
        </small>
        {entered && (
          <small class="one-line">
            {words.entered}
            {t.colon} <bdi>{t.quoted(givenText(question, entered.given))}</bdi>
          </small>
        )}
      </p>
      <Entry
        label={label}
        help={(!entered && hint) || help(question)}
        run={run}
        pattern={question.kind === "year" ? YEAR_PATTERN : undefined}
        isIn={(typed) => String(read(question, typed)) === String(entered?.given)}
        onType={draft}
        onEnter={send}
      >
        {entered && (
          <button type="button" onClick={() => link.act("put_back", whose)}>
            {words.putBack}
          </button>
        )}
      </Entry>
    </div>
  );
}

const mayEnter = ({ link }: Props, question: number) =>
  link.action("enter_answer")?.fields[0]?.choices?.some(({ value }) => value === question);

/** For the question that the room is on. */
export function AnswerFor(props: Props) {
  const { link, view, team } = props;
  const { question } = view;
  if (!question || !team.asked || !(link.action("answer_for") || mayEnter(props, question.id)))
    return null;
  const number = isQuiz(view) && view.board.round ? `${view.board.index + 1}. ` : "";
  return (
    <AnswerBox
      key={question.id}
      {...props}
      question={question}
      about={number + question.text}
      label={words.answerFor(team)}
      run="now"
    />
  );
}

/** For an earlier question that the host has put on the marking desk. */
export function CorrectionFor(props: Props) {
  const { view, team } = props;
  const { marked, on_desk, on_sheet = [] } = view.private;
  const earlier = marked?.find(({ question }) => question.id === on_desk);
  if (!earlier || [view.question, ...on_sheet].some((each) => each?.id === on_desk)) return null;
  const about = earlierLabel({ ...earlier, text: earlier.question.text });
  return (
    <AnswerBox
      key={on_desk}
      {...props}
      question={earlier.question}
      about={about}
      label={words.correct(team, about)}
      run="earlier"
    />
  );
}

/** A paper sheet is typed in from top to bottom, as it lies beside the laptop. */
export function SheetFor(props: Props) {
  const { view, team } = props;
  const sheet = view.private.paper_sheets?.[team.id];
  return (
    <>
      {view.private.on_sheet?.map((question, at) => {
        const given = sheet?.[at] ?? null;
        return (
          <AnswerBox
            key={question.id}
            {...props}
            question={question}
            about={`${at + 1}. ${question.text}`}
            label={`${words.answerFor(team)}, ${at + 1}`}
            hint={given === null ? undefined : t.quoted(givenText(question, given))}
            run="now"
          />
        );
      })}
    </>
  );
}

export function TotalFor({ link, view, team, round }: Props & { round: number }) {
  const entered = view.private.paper_totals?.find(
    (each) => each.at === round && each.team === team.id,
  );
  const card = view.private.running_order?.find(({ at }) => at === round);
  const help = card ? h.quiz.totalHelp(roundName(card)) : "";
  const enter = (total: number | null) => link.act("enter_total", { round, team: team.id, total });
  return (
    <Entry
      key={round}
      label={h.quiz.totalFor(team)}
      help={entered ? `${help}${t.colon} ${entered.total}` : help}
      run="total"
      pattern={String.raw`\s*-?\d+([.,]\d+)?\s*`}
      onEnter={(typed) => enter(Number(typed.replace(",", ".")))}
    >
      {entered && (
        <button type="button" onClick={() => enter(null)}>
          {h.quiz.clearTotal}
        </button>
      )}
    </Entry>
  );
}
