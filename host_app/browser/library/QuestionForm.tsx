import { onSubmit } from "@kit/forms";
import type { Draft, MediaFile } from "@kit/types";
import { l } from "@kit/words/host";
import { MonitorPlay } from "lucide-preact";
import { useState } from "preact/hooks";
import { api, useAttempt, withFile } from "../api";
import { Dialog, SaveOrCancel } from "../Dialog";
import { FileButton, LongText, Select, Text } from "../inputs";
import { AnswerFields } from "./AnswerFields";
import { mediaAddress, type Shape, shapeOf } from "./drafts";
import { Rehearsal, type Rehearsed } from "./Rehearsal";

const words = l.form;

/** Keeps whatever the new kind can use. */
function reshaped(draft: Draft, shape: Shape): Draft {
  const { answers, options, parts } = draft;
  const blank = { label: "", answers: [] };
  const own: Partial<Record<Shape, Partial<Draft>>> = {
    parts: { parts: parts.length ? parts : [{ label: "", answers }, blank] },
    choice: options.length
      ? { options: options.length > 1 ? options : [...options, ""] }
      : { options: [answers[0] ?? "", "", "", ""], answers: answers.slice(0, 1) },
    number: { answers: answers.slice(0, 1) },
    year: { answers: answers.slice(0, 1) },
  };
  return { ...draft, kind: shape === "parts" ? "text" : shape, parts: [], ...own[shape] };
}

const isFilled = ({ label, answers }: Draft["parts"][number]) => label || answers.some(Boolean);

interface Props {
  title: string;
  draft: Draft;
  /** Where media goes. A file that is being imported has no pack yet. */
  pack?: string;
  /** For suggesting rounds and categories. */
  others: Draft[];
  onSave: (draft: Draft) => unknown;
  onClose: () => void;
}

export function QuestionForm({ title, pack, others, onSave, onClose, ...start }: Props) {
  const [draft, setDraft] = useState(reshaped(start.draft, shapeOf(start.draft)));
  const [rehearsed, setRehearsed] = useState<Rehearsed | null>(null);
  const { attempt, busy, problem } = useAttempt();
  const change = (changed: Partial<Draft>) => {
    setDraft((now) => ({ ...now, ...changed }));
    setRehearsed(null);
  };
  const bind = (name: "text" | "note" | "round" | "category" | "points" | "seconds") => ({
    label: words[name],
    value: draft[name],
    onChange: (value: string) => change({ [name]: value }),
  });
  const check = () =>
    api<Rehearsed>("rehearsals", { ...draft, parts: draft.parts.filter(isFilled) });
  const save = async () => {
    await onSave((await check()).draft);
    onClose();
  };
  const attach = async (file: File) => {
    // Another question may have a different file of the same name.
    const taken = others.some(
      (other) => other !== start.draft && other.media.toLowerCase() === file.name.toLowerCase(),
    );
    const named = taken ? new File([file], `${Date.now()}-${file.name}`) : file;
    change({ media: (await api<MediaFile>(`packs/${pack}/media`, withFile(named))).name });
  };
  return (
    <Dialog title={title} onClose={onClose}>
      <form class="stack" onSubmit={onSubmit(() => attempt(save))}>
        <LongText {...bind("text")} />
        <Select
          label={words.kind}
          value={shapeOf(draft)}
          options={Object.entries(l.kinds) as [Shape, string][]}
          onChange={(shape) => change(reshaped(draft, shape))}
        />
        <AnswerFields draft={draft} change={change} />
        <div class="pair">
          <Text {...bind("round")} list="round" />
          <Text {...bind("category")} list="category" />
          <Text {...bind("points")} placeholder={String(draft.parts.length || 1)} />
          <Text {...bind("seconds")} placeholder={words.usual} />
        </div>
        {(["round", "category"] as const).map((name) => (
          <datalist key={name} id={name}>
            {[...new Set(others.map((other) => other[name]))].slice(0, 100).map((value) => (
              <option key={value} value={value} />
            ))}
          </datalist>
        ))}
        <Text {...bind("note")} />
        <div class="row">
          {pack && (
            <FileButton
              label={words.attach}
              accept="image/*,audio/*,video/*"
              onChoose={([file]) => file && attempt(() => attach(file))}
            />
          )}
          {draft.media && (
            <>
              <bdi>{draft.media}</bdi>
              <button type="button" onClick={() => change({ media: "" })}>
                {words.detach}
              </button>
            </>
          )}
        </div>
        {rehearsed && (
          <Rehearsal
            views={rehearsed.views}
            media={pack ? mediaAddress(`packs/${pack}`, draft.media) : ""}
          />
        )}
        <SaveOrCancel busy={busy} problem={problem} onCancel={onClose}>
          <button type="button" onClick={() => attempt(() => check().then(setRehearsed))}>
            <MonitorPlay /> {words.preview}
          </button>
        </SaveOrCancel>
      </form>
    </Dialog>
  );
}
