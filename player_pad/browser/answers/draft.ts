// A team's answer on its way: drafted, sent, received.
import { boot } from "@kit/boot";
import { useReached } from "@kit/clock";
import { recall, remember } from "@kit/storage";
import type { Given, QuestionView } from "@kit/types";
import { useEffect, useRef, useState } from "preact/hooks";
import type { Playing } from "../Seated";

/** Leaves a forgotten answer time to cross the Wi-Fi. */
const LAST_MOMENT_MS = 700;
const SHEET_SAVES_AFTER_MS = 1200;

/** The place where one question's answer goes. */
export interface Slot {
  question: QuestionView;
  /** The latest answer, whether or not it has been received. */
  sent: Given | null;
  onItsWay: boolean;
  send(value: Given): void;
  /** When a draft is sent unasked: as time runs out, or on a sheet, as it is typed. */
  due: number | "soon" | null;
}

export const same = (one: Given | null, other: Given | null): boolean =>
  JSON.stringify(one) === JSON.stringify(other);

export function openSlot({ link, view, you }: Playing): Slot {
  const key = link.action("answer")?.key;
  const last = link.outbox
    .filter((command) => command.name === "answer" && command.key === key)
    .pop();
  const moreTimeToCome = you.extra_time && !view.game.in_extra_time;
  const endsAt = moreTimeToCome ? null : view.timer?.ends_at_ms;
  return {
    question: view.question as QuestionView,
    sent: (last?.args.value as Given) ?? you.answer,
    onItsWay: Boolean(last),
    send: (value) => link.act("answer", { value }),
    due: endsAt ? endsAt - LAST_MOMENT_MS : null,
  };
}

export function sheetSlot({ link }: Playing, question: QuestionView, received: Given | null): Slot {
  const last = link.outbox
    .filter(({ name, args }) => name === "write" && args.question === question.id)
    .pop();
  return {
    question,
    sent: (last?.args.value as Given) ?? received,
    onItsWay: Boolean(last),
    send: (value) => link.act("write", { question: question.id, value }),
    due: "soon",
  };
}

/** State for one question that survives a reload. Its component is keyed by the question. */
export function useDraft<T>(question: number, empty: T): [T, (draft: T) => void] {
  const key = `${boot.code}:draft`;
  const [draft, setDraft] = useState(() => {
    const kept = recall(key, { question, draft: empty });
    return kept.question === question ? kept.draft : empty;
  });
  return [
    draft,
    (next) => {
      remember(key, { question, draft: next });
      setDraft(next);
    },
  ];
}

/** A team that has typed an answer, and not pressed Send, still gets it in. */
export function useUnasked(slot: Slot, value: Given | null, isWhole = false): void {
  const latest = useRef(() => {});
  latest.current = () => {
    // Against the clock, half a change of mind must not replace an answer that was sent.
    const wanted = slot.due === "soon" || isWhole ? !same(value, slot.sent) : slot.sent === null;
    if (value !== null && wanted) slot.send(value);
  };
  const { due } = slot;
  const timeIsUp = useReached(typeof due === "number" ? due : 0) && typeof due === "number";
  useEffect(() => {
    if (timeIsUp) latest.current();
  }, [timeIsUp]);
  useEffect(() => {
    const saving =
      due === "soon" ? setTimeout(() => latest.current(), SHEET_SAVES_AFTER_MS) : undefined;
    return () => clearTimeout(saving);
  }, [due, JSON.stringify(value)]);
  useEffect(() => (due === "soon" ? () => latest.current() : undefined), [due]);
}
