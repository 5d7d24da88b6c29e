// The entry grid for teams on paper: one field a team, and Enter goes down the list.
import { onSubmit } from "@kit/forms";
import type { Live } from "@kit/link";
import { roundName } from "@kit/quiz/story";
import { givenText, letter } from "@kit/story";
import type { Args, Given, QuestionView, RosterEntry } from "@kit/types";
import { t } from "@kit/words";
import { h } from "@kit/words/host";

const words = h.teams;
const YEAR_PATTERN = String.raw`\s*(-|[Aa][Dd]\s*)?[1-9]\d{0,3}\s*([A-Da-dNnVv]\D{1,10})?`;
/** In each of our languages: BC, v. Chr., a. C. and av. J.-C. */
const BEFORE_CHRIST = /^\s*-|\d\s*(b|v|av|a\.?\s*(de )?c)/i;

function read({ kind, options, parts, several }: QuestionView, typed: string): Given {
  if (kind === "year")
    return Number(typed.replace(/\D/g, "")) * (BEFORE_CHRIST.test(typed) ? -1 : 1);
  if (parts.length) return typed.split("|");
  if (options.length === 0) return typed;
  const spelt = options.find((option) => option.toLowerCase() === typed.trim().toLowerCase());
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

interface EntryProps {
  label: string;
  help: string;
  pattern?: string;
  onEnter: (typed: string) => Promise<boolean>;
}

function Entry({ label, help, pattern, onEnter }: EntryProps) {
  const moveOn = onSubmit((_, form) => {
    const inputs = [...document.querySelectorAll<HTMLElement>(".teams [name=typed]")];
    const next = inputs[inputs.findIndex((input) => form.contains(input)) + 1];
    if (next) next.focus();
    // After the last team the space bar is Next again.
    else (document.activeElement as HTMLElement).blur();
  });
  // However the host leaves the field, by Enter, Tab or a click on Next, what is typed counts.
  const save = async (input: HTMLInputElement) => {
    const typed = input.value;
    const onlyTheWindowLostFocus = document.activeElement === input;
    if (onlyTheWindowLostFocus || !typed.trim() || !input.checkValidity()) return;
    if ((await onEnter(typed)) && input.value === typed) input.value = "";
  };
  return (
    <form class="row" onSubmit={moveOn}>
      <input
        name="typed"
        aria-label={label}
        placeholder={help}
        title={help}
        pattern={pattern}
        autocomplete="off"
        onBlur={({ currentTarget }) => save(currentTarget)}
      />
      <button type="submit">{words.enter}</button>
    </form>
  );
}

/** For the open question, or in a quiz for whichever is on the marking desk. */
export function AnswerFor({ link, view, team }: Live & { team: RosterEntry }) {
  const onDesk = view.private.marked?.find(({ question }) => question.id === view.private.on_desk);
  const question = onDesk?.question ?? view.question;
  const isOpen = !onDesk && link.action("answer_for") && team.asked;
  const later = link
    .action("enter_answer")
    ?.fields[0]?.choices?.some(({ value }) => value === question?.id);
  if (!question || !(isOpen || later)) return null;
  const send = (args: Args) =>
    isOpen
      ? link.act("answer_for", args)
      : link.act("enter_answer", { question: question.id, ...args });
  return (
    <Entry
      key={question.id}
      label={words.answerFor(team)}
      help={help(question)}
      pattern={question.kind === "year" ? YEAR_PATTERN : undefined}
      onEnter={(typed) => send({ team: team.id, value: read(question, typed) })}
    />
  );
}

/** A paper sheet is typed in from top to bottom, as it lies beside the laptop. */
export function SheetFor({ link, view, team }: Live & { team: RosterEntry }) {
  const entered = view.private.paper_sheets?.[team.id];
  return (
    <>
      {view.private.on_sheet?.map((question, at) => {
        const given = entered?.[at] ?? null;
        return (
          <Entry
            key={question.id}
            label={`${words.answerFor(team)}, ${at + 1}`}
            help={`${at + 1}. ${given === null ? help(question) : t.quoted(givenText(question, given))}`}
            pattern={question.kind === "year" ? YEAR_PATTERN : undefined}
            onEnter={(typed) =>
              link.act("enter_answer", {
                question: question.id,
                team: team.id,
                value: read(question, typed),
              })
            }
          />
        );
      })}
    </>
  );
}

export function TotalFor({ link, view, team, round }: Live & { team: RosterEntry; round: number }) {
  const entered = view.private.paper_totals?.find(
    (each) => each.at === round && each.team === team.id,
  );
  const card = view.private.running_order?.find(({ at }) => at === round);
  const help = card ? h.quiz.totalHelp(roundName(card)) : "";
  return (
    <Entry
      label={h.quiz.totalFor(team)}
      help={entered ? `${help}${t.colon} ${entered.total}` : help}
      pattern={String.raw`\s*-?\d+([.,]\d+)?\s*`}
      onEnter={(typed) =>
        link.act("enter_total", { round, team: team.id, total: Number(typed.replace(",", ".")) })
      }
    />
  );
}
