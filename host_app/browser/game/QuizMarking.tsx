import type { Live } from "@kit/link";
import { h } from "@kit/words/host";
import { Select } from "../inputs";
import { MarkingDesk } from "./MarkingDesk";

const words = h.desk;

/** The question just revealed, a whole sheet, or any earlier question that the host picks. */
export function QuizMarking({ link, view }: Live) {
  const { marked = [], earlier = [], on_desk = null } = view.private;
  if (earlier.length === 0) return null;
  const only = marked.length === 1 ? marked[0] : undefined;
  return (
    <section class="panel quiz-marking">
      <h2>{words.title}</h2>
      <Select
        label={words.earlier}
        value={on_desk}
        options={[
          [null, words.current],
          ...earlier.map(({ id, round, number, text }): [number, string] => [
            id,
            words.inRound(round, `${number}. ${text.slice(0, 70)}`),
          ]),
        ]}
        onChange={(question) => link.act("open_desk", { question })}
      />
      {marked.length > 0 && (
        <MarkingDesk
          key={marked.map(({ question }) => question.id).join()}
          marked={marked}
          credits={["right", "half", "wrong"]}
          onRule={(question, group, credit) => link.act("mark", { question, group, credit })}
        />
      )}
      {only && (
        <button
          type="button"
          onClick={() => link.act("void", { question: only.question.id, void: !only.void })}
        >
          {only.void ? words.unvoid : words.void}
        </button>
      )}
    </section>
  );
}
