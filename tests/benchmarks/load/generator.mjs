// Plays rooms of phones, each with a host and a projector, against a server on loopback.
// Prints how long each phone waited at each step, in milliseconds, as JSON.
import { setTimeout as pause } from "node:timers/promises";
import { Client } from "./client.mjs";

const { port, codes, key, teams, questions, drafts, typed } = JSON.parse(process.argv[2]);
const MOST_SECONDS = 900;
// Long enough for a server to finish one step's work before the next is timed.
const SETTLE_MS = 300 + teams / 5;
const waits = { join: [], question: [], answer: [], reveal: [], reconnect: [], draft: [] };
const everyone = [];

async function timed(step, begin) {
  await pause(SETTLE_MS);
  const began = performance.now();
  const ends = await Promise.all(begin());
  waits[step].push(ends.map((end) => Math.round((end - began) * 10) / 10));
}

function answerOf(field, number) {
  if (field.kind === "year") return 1700 + ((number * 7) % 300);
  const options = field.choices?.map((choice) => choice.value);
  if (!options) return field.kind === "text" ? typed[number % typed.length] : number % 50;
  return field.kind === "choice" ? options[number % options.length] : options;
}

/** Each phone sends a draft a second, as it would while its team types. */
async function type(phones, values) {
  const action = phones[0].view.actions.find(({ name }) => name === "draft") ?? { name: "draft" };
  const burst = [];
  const typing = phones.map(async (phone, number) => {
    const first = performance.now() + (1000 * number) / phones.length;
    for (let second = 0; second < drafts; second++) {
      await pause(first + second * 1000 - performance.now());
      const began = performance.now();
      burst.push((await phone.act(action, { value: values[number] })) - began);
    }
  });
  await Promise.all(typing);
  waits.draft.push(burst);
}

async function play(code) {
  const seat = (role, token) => {
    everyone.push(new Client(port, code, role, token));
    return everyone.at(-1);
  };
  const [host, projector] = [seat("host", key), seat("display")];
  await Promise.all([host.connect(), projector.connect()]);
  const phones = Array.from({ length: teams }, (_, number) => seat("team", `phone ${number}`));
  const join = (phone, number) => phone.act({ name: "join", key: "game" }, { name: `T${number}` });
  const arrive = async (phone, number) => {
    const connected = await phone.connect();
    return isResumed ? connected : join(phone, number);
  };
  const isResumed = host.scene !== "lobby";
  await timed("join", () => phones.map(arrive));
  while (!host.primary) await pause(50);

  const isBefore = (scene) =>
    host.primary.name === "next"
      ? (scene === "reveal") === (host.scene === "closed") && host.scene !== "answering"
      : host.primary.name === { answering: "turn_timer", reveal: "reveal" }[scene];
  async function show(step, scene) {
    while (!isBefore(scene)) await host.act(host.primary);
    const press = host.primary;
    let pressed;
    await timed(step, () => {
      pressed = host.act(press);
      return phones.map((phone) => phone.sees(scene));
    });
    await pressed;
  }

  for (let question = 0; question < questions; question++) {
    await show("question", "answering");
    const action = phones[0].view.actions.find(({ name }) => name === "answer");
    const values = phones.map((_, number) => answerOf(action.fields[0], number + question));
    if (drafts) await type(phones, values);
    await timed("answer", () => phones.map((phone, n) => phone.act(action, { value: values[n] })));
    await show("reveal", "reveal");
  }
  for (const phone of phones) phone.drop();
  await timed("reconnect", () => phones.map((phone) => phone.connect()));
}

setTimeout(() => {
  throw new Error("The run did not end.");
}, MOST_SECONDS * 1000);
await Promise.all(codes.map(play));
const errors = everyone.reduce((sum, client) => sum + client.errors, 0);
process.stdout.write(JSON.stringify({ waits, errors }), () => process.exit());
