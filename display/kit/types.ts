// shapes.d.ts is generated from the server's own types by `make lint`.
import type {
  Ack,
  ActionView,
  Badge,
  Category,
  QuizBoard,
  Ranking,
  SpaceView,
  View,
  WedgesBoard,
  YearsBoard,
} from "./shapes";

export type * from "./shapes";
export type Verb = ActionView["name"];
export type ErrorCode = NonNullable<Ack["code"]>;
export type Character = NonNullable<Badge["character"]>;
export type Colour = NonNullable<SpaceView["colour"]>;
export type SpaceKind = SpaceView["kind"];
export type Args = Record<string, string | number | boolean | null | string[] | number[]>;
export type WedgeColour = Category["colour"];
export type RankedBy = Ranking["by"][number];
export type Given = string | number | string[];
export type Format = View["game"]["format"];
export type YearsView = Omit<View, "board"> & { board: YearsBoard };
export type WedgesView = Omit<View, "board"> & { board: WedgesBoard };
export type QuizView = Omit<View, "board"> & { board: QuizBoard };

export const isQuiz = (view: View): view is QuizView => view.board.format === "quiz";
export const isYears = (view: View): view is YearsView => view.board.format === "years";

interface ViewOf {
  years: YearsView;
  wedges: WedgesView;
  quiz: QuizView;
}

/** A new game fails `tsc` at every use of this, until each screen knows how to show it. */
export const byFormat = <T>(view: View, cases: { [F in Format]: (view: ViewOf[F]) => T }): T =>
  cases[view.board.format](view as never);
