import { Tokens } from "./Count";
import { byFormat, type View } from "./types";
import { tokenOf } from "./wedges/story";
import { WedgeToken } from "./wedges/WedgeToken";
import { t } from "./words";

/** Nothing, while the standings are hidden. */
export function Score({ view, team }: { view: View; team: { id: number; score: number | null } }) {
  const { id, score } = team;
  if (score === null) return null;
  return byFormat(view, {
    years: () => <Tokens count={score} />,
    wedges: (view) => <WedgeToken wedges={tokenOf(view, id)?.wedges ?? []} />,
    quiz: () => (
      <span class="count" role="img" aria-label={t.quiz.points(score)}>
        {t.quiz.score(score)}
      </span>
    ),
  });
}
