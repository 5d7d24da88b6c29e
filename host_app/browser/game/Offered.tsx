import type { Link } from "@kit/link";
import type { Verb } from "@kit/types";
import type { ComponentChildren } from "preact";

/** A button that is there only while the host is offered its action. */
export function Offered(props: { link: Link; verb: Verb; children: ComponentChildren }) {
  const action = props.link.action(props.verb);
  if (!action || action.primary) return null;
  return (
    <button type="button" onClick={() => props.link.act(props.verb)}>
      {props.children}
    </button>
  );
}
