import { Tokens } from "./Count";
import { byFormat, type View } from "./types";
import { tokenOf } from "./wedges/story";
import { WedgeToken } from "./wedges/WedgeToken";
import { t } from "./words";

function Points({ count }: { count: number }) {
  return (
    <span class="count" role="img" aria-label={t.quiz.points(count)}>
      {t.quiz.score(count)}
    </span>
  );
}

/** Nothing, while the standings are hidden. */
export function Score({ view, team }: { view: View; team: { id: number; score: number | null } }) {
  const { id, score } = team;
  if (score === null) return null;
  return byFormat(view, {
    years: () => <Tokens count={score} />,
    wedges: (view) => {
      const { wedges = [], right_answers = 0 } = tokenOf(view, id) ?? {};
      return (
        <span class="count">
          <WedgeToken wedges={wedges} />
          {view.game.mode === "crowd" && <Points count={right_answers} />}
        </span>
      );
    },
    quiz: () => <Points count={score} />,
  });
}
