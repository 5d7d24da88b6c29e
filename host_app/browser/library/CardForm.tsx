import { onSubmit } from "@kit/forms";
import type { Draft } from "@kit/types";
import { t } from "@kit/words";
import { l } from "@kit/words/host";
import { useState } from "preact/hooks";
import { useAttempt } from "../api";
import { Dialog, SaveOrCancel } from "../Dialog";
import { Text } from "../inputs";
import { BLANK } from "./drafts";

interface Props {
  game: "years" | "wedges";
  others: Draft[];
  onSave: (drafts: Draft[]) => Promise<unknown>;
  onClose: () => void;
}

/** A card's six questions at once. Any may be left empty. */
export function CardForm({ game, others, onSave, onClose }: Props) {
  const [year, setYear] = useState("");
  const [typed, setTyped] = useState<Record<string, { text?: string; answer?: string }>>({});
  const { attempt, busy, problem } = useAttempt();
  const colours = Object.entries(t[game].colours);
  const own = [...new Set(others.map(({ category }) => category).filter(Boolean))];
  const isYears = game === "years";
  const rows =
    !isYears && own.length === colours.length ? own.map((it) => [it, it] as const) : colours;
  const save = async () => {
    const drafts = rows.flatMap(([category]): Draft[] => {
      const { text = "", answer = "" } = typed[category] ?? {};
      const answers = [isYears ? year : answer];
      return text || answer
        ? [{ ...BLANK, kind: isYears ? "year" : "", text, category, answers }]
        : [];
    });
    await onSave(drafts);
    onClose();
  };
  return (
    <Dialog title={isYears ? l.editor.addYearCard : l.editor.addWedgeCard} onClose={onClose}>
      <form class="stack" onSubmit={onSubmit(() => attempt(save))}>
        {isYears && (
          <Text label={l.form.year} placeholder={l.form.yearHelp} value={year} onChange={setYear} />
        )}
        {rows.map(([category, name]) => {
          const bind = (field: "text" | "answer") => ({
            value: typed[category]?.[field] ?? "",
            onChange: (value: string) =>
              setTyped({ ...typed, [category]: { ...typed[category], [field]: value } }),
          });
          return (
            <div key={category} class="pair">
              <Text label={name} {...bind("text")} />
              {!isYears && <Text label={l.editor.answerFor(name)} {...bind("answer")} />}
            </div>
          );
        })}
        <SaveOrCancel busy={busy} problem={problem} onCancel={onClose} />
      </form>
    </Dialog>
  );
}
