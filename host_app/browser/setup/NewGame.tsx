import { Glyph } from "@kit/art/Glyph";
import { Hourglass } from "@kit/art/Hourglass";
import { recall, remember } from "@kit/storage";
import type { Estimate, Format, GameView, WedgesBoard } from "@kit/types";
import { WedgeToken } from "@kit/wedges/WedgeToken";
import { t } from "@kit/words";
import { h } from "@kit/words/host";
import { useEffect, useState } from "preact/hooks";
import { api, useAttempt } from "../api";
import { Check, Problem, Select } from "../inputs";
import { AnswerTime, type Language, LanguageChoice, Mode, Names, Strictness } from "../options";
import { openProjector } from "../show/projector";
import { MediaFiles } from "./MediaFiles";
import { PackPicker } from "./PackPicker";
import { type Entry, RunningOrder } from "./RunningOrder";

const words = h.setup;
const TIME_LIMITS = [15, 20, 30, 40, 45, 60, 90];
const DEALS = [2, 3, 4, 5, 6, 8, 10, 12, 15];
const ROUNDS = [5, 8, 10, 12, 15, 20, 25, 30];
const FORMATS: Format[] = ["years", "wedges", "quiz"];
const EMBLEMS = {
  quiz: <Glyph name="ideas" />,
  years: <Hourglass left={0.6} running={false} />,
  wedges: <WedgeToken wedges={["pink", "brown", "orange", "green", "yellow"]} />,
};

const DEFAULTS = {
  mode: null as GameView["mode"] | null,
  names: "typed" as GameView["names"],
  language: document.documentElement.lang as Language,
  deal_into: null as number | null,
  rounds: 15,
  seconds: 30 as number | null,
  minutes: null as number | null,
  host_reads: false,
  short_board: false,
  dangers: true,
  shared_clue: false,
  strictness: "normal" as WedgesBoard["strictness"],
  spoken: false,
  running_order: null as Entry[] | null,
  jokers: true,
  speed_points: false,
  hide_standings: false,
};
type Options = typeof DEFAULTS;

function optionsFor(format: Format, all: Options): Partial<Options> {
  const { seconds, minutes, names, language, deal_into, mode, host_reads, strictness } = all;
  const { rounds, short_board, dangers, shared_clue, spoken } = all;
  const { running_order, jokers, speed_points, hide_standings } = all;
  const shared = { seconds, minutes, names, language, deal_into };
  const own = {
    years: { mode, host_reads, rounds, short_board, dangers, shared_clue },
    wedges: { mode, host_reads, strictness, spoken },
    quiz: { strictness, running_order, jokers, speed_points, hide_standings },
  };
  return { ...shared, ...own[format] };
}

const usualTeams = ({ mode, deal_into }: Options) => deal_into ?? (mode === "crowd" ? 25 : 4);

function useEstimate(format: Format, pack: string | null, options: Options): Estimate | null {
  const [estimate, setEstimate] = useState<Estimate | null>(null);
  useEffect(() => {
    let current = true;
    const show = (found: Estimate | null) => current && setEstimate(found);
    api<Estimate>(`estimate?teams=${usualTeams(options)}`, {
      format,
      pack,
      options: optionsFor(format, options),
    }).then(show, () => show(null));
    return () => {
      current = false;
    };
  }, [format, pack, options]);
  return estimate;
}

export function NewGame() {
  const [{ format, pack }, setGame] = useState({
    format: "years" as Format,
    pack: null as string | null,
  });
  const [options, setOptions] = useState(DEFAULTS);
  // A phone or a tablet has no second screen to put it on.
  const [withProjector, setWithProjector] = useState(() =>
    recall("with-projector", !matchMedia("(pointer: coarse)").matches),
  );
  const { attempt, busy, problem } = useAttempt();
  const estimate = useEstimate(format, pack, options);
  const bind = <K extends keyof Options>(name: K) => ({
    value: options[name],
    onChange: (value: Options[K]) => setOptions({ ...options, [name]: value }),
  });
  const choose = (pack: string | null, format: Format) => {
    setGame({ format, pack });
    setOptions((now) => ({ ...now, running_order: null }));
  };
  const create = async () => {
    const game = { format, pack, options: optionsFor(format, options) };
    const { code } = await api<{ code: string }>("games", game);
    remember("with-projector", withProjector);
    if (withProjector) openProjector(code);
    location.assign(`/host/${code}`);
  };
  return (
    <section class="panel">
      <h1 class="eyebrow">{words.title}</h1>
      <fieldset class="pair formats" aria-label={words.game}>
        {FORMATS.map((each) => (
          <button
            key={each}
            type="button"
            aria-pressed={each === format}
            onClick={() => each === format || choose(null, each)}
          >
            {EMBLEMS[each]}
            <span>
              <b class="serif">{t.formats[each]}</b>
              {words.pitch[each]}
            </span>
          </button>
        ))}
      </fieldset>
      <PackPicker format={format} pack={pack} onChange={choose} />
      {format === "quiz" && pack && (
        <>
          <MediaFiles key={`media ${pack}`} pack={pack} />
          <RunningOrder
            key={pack}
            pack={pack}
            value={options.running_order}
            onChange={(running_order) => setOptions((now) => ({ ...now, running_order }))}
          />
        </>
      )}
      <div class="pair">
        {format !== "quiz" && <Mode {...bind("mode")} />}
        <Names {...bind("names")} />
        <Select
          label={words.dealInto}
          options={[
            [null, words.ownTeams],
            ...DEALS.map((each): [number, string] => [each, words.dealt(each)]),
          ]}
          {...bind("deal_into")}
        />
        <AnswerTime {...bind("seconds")} />
        {format === "years" && options.mode !== "table" && (
          <Select
            label={words.rounds}
            options={ROUNDS.map((each) => [each, String(each)])}
            {...bind("rounds")}
          />
        )}
        {format === "years" ? (
          <Select
            label={words.board}
            options={[
              [false, words.fullBoard],
              [true, words.shortBoard],
            ]}
            {...bind("short_board")}
          />
        ) : (
          <Strictness {...bind("strictness")} />
        )}
        <Select
          label={words.timeLimit}
          options={[
            [null, words.noLimit],
            ...TIME_LIMITS.map((each): [number, string] => [each, words.after(each)]),
          ]}
          {...bind("minutes")}
        />
        <LanguageChoice {...bind("language")} />
      </div>
      <div>
        {format === "quiz" ? (
          <>
            <Check label={h.quiz.jokers} {...bind("jokers")} />
            <Check label={h.quiz.speedPoints} {...bind("speed_points")} />
            <Check label={h.quiz.hideStandings} {...bind("hide_standings")} />
          </>
        ) : (
          <Check label={h.hostReads} {...bind("host_reads")} />
        )}
        {format === "years" && <Check label={words.dangers} {...bind("dangers")} />}
        {format === "years" && <Check label={words.sharedClue} {...bind("shared_clue")} />}
        {format === "wedges" && <Check label={h.spoken} {...bind("spoken")} />}
        <Check label={words.withProjector} value={withProjector} onChange={setWithProjector} />
      </div>
      <p class="muted">
        {estimate
          ? words.estimate(usualTeams(options), estimate.questions, estimate.minutes)
          : "\u00a0"}
      </p>
      <Problem text={problem} />
      <button
        type="button"
        class="primary large create"
        disabled={busy}
        onClick={() => attempt(create)}
      >
        {words.create}
      </button>
    </section>
  );
}
