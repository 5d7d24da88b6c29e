import { onSubmit } from "@kit/forms";
import type { Given } from "@kit/types";
import { t } from "@kit/words";
import { type Slot, useDraft, useTyped } from "./draft";
import { SendButton } from "./SendButton";

const LONGEST = 120;
/** `£5` and `520 ft` are numbers. `3 million` is not 3, and nor is `3m` for certain. */
const UNIT = /^[£$€]|(?:[%°£$€]|ft|feet|km|kg|cm|mm|mph|miles|metres|meters|years|days)$/gi;

/** Before three digits, the mark that is not the language's decimal one separates thousands. */
function readNumber(written: string): number | null {
  const typed = written.replace(UNIT, "");
  const thousands = t.decimalMark === "." ? /,(?=\d{3}(\D|$))/g : /\.(?=\d{3}(\D|$))/g;
  const digits = typed.replace(/\s/g, "").replace(thousands, "").replace(",", ".");
  return digits && Number.isFinite(Number(digits)) ? Number(digits) : null;
}

/** Text, a number, or text for each of several parts. */
export function TextAnswer({ slot }: { slot: Slot }) {
  const { id, kind, parts } = slot.question;
  const labels = parts.length ? parts : [t.phone.yourAnswer];
  // No draft means that the fields show what was sent.
  const [typed, setTyped] = useTyped<string[]>(id);
  const sent = [slot.sent ?? ""]
    .flat()
    .map((each) => (typeof each === "number" ? t.number(each) : each));
  const texts = labels.map((_, at) => (typed ?? sent)[at] ?? "");
  const trimmed = texts.map((text) => text.trim());
  const whole: Given | null = parts.length
    ? trimmed
    : kind === "number"
      ? readNumber(trimmed.join(""))
      : trimmed.join("");
  const value = trimmed.some(Boolean) ? whole : null;
  const send = () => {
    if (value === null) return;
    slot.send(value);
    setTyped(null);
  };
  const emptiesAPart = trimmed.some((text, at) => !text && sent[at]);
  useDraft(slot, typed, value, !emptiesAPart);
  return (
    <form class="typed-answer" onSubmit={onSubmit(send)}>
      {labels.map((label, at) => (
        <label key={label} class="field">
          {label}
          <input
            value={texts[at]}
            dir="auto"
            maxLength={LONGEST}
            inputMode={kind === "number" ? "decimal" : "text"}
            autocomplete="off"
            enterKeyHint="send"
            onInput={({ currentTarget }) =>
              setTyped(texts.map((text, each) => (each === at ? currentTarget.value : text)))
            }
          />
        </label>
      ))}
      {value === null && trimmed.some(Boolean) && <p class="problem">{t.phone.digitsOnly}</p>}
      <SendButton slot={slot} value={value} />
    </form>
  );
}
