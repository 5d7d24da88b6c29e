import { letter, optionTint } from "@kit/story";
import { t } from "@kit/words";
import { Receipt } from "../Receipt";
import { type Slot, useDraft, useTyped } from "./draft";
import { SendButton } from "./SendButton";

interface Props {
  options: string[];
  picked: string[];
  mark?: (option: string) => string | number;
  onPick: (option: string) => void;
}

function Options({ options, picked, mark, onPick }: Props) {
  return (
    <div class="options">
      {options.map((option, index) => (
        <button
          key={option}
          type="button"
          aria-pressed={picked.includes(option)}
          onClick={() => onPick(option)}
        >
          <span class="number tinted" style={optionTint(index)}>
            {mark ? mark(option) : letter(index)}
          </span>
          <bdi>{option}</bdi>
        </button>
      ))}
    </div>
  );
}

/** One tap sends an option, and another changes it. */
export function ChoiceAnswer({ slot }: { slot: Slot }) {
  const sent = slot.sent === null ? null : String(slot.sent);
  return (
    <>
      <Options options={slot.question.options} picked={sent ? [sent] : []} onPick={slot.send} />
      <Receipt answer={sent} sending={slot.onItsWay} open />
    </>
  );
}

/** Several options, or all of them in order. A second tap takes one back. */
export function ListAnswer({ slot }: { slot: Slot }) {
  const { id, kind, options } = slot.question;
  const [draft, setDraft] = useTyped<string[]>(id);
  const picked = draft ?? (slot.sent as string[] | null) ?? [];
  const inOrder = kind === "order";
  const complete = inOrder ? picked.length === options.length : picked.length > 0;
  const value = complete
    ? inOrder
      ? picked
      : options.filter((each) => picked.includes(each))
    : null;
  const toggle = (option: string) =>
    setDraft(
      picked.includes(option) ? picked.filter((each) => each !== option) : [...picked, option],
    );
  useDraft(slot, draft, value);
  return (
    <>
      <p class="muted">{inOrder ? t.phone.tapInOrder : t.phone.pickAll}</p>
      <Options
        options={options}
        picked={picked}
        mark={inOrder ? (option) => picked.indexOf(option) + 1 || "" : undefined}
        onPick={toggle}
      />
      <SendButton slot={slot} value={value} onSend={() => value && slot.send(value)} />
    </>
  );
}
