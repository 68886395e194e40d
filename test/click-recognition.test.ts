import { afterEach, beforeEach, expect, test, vi } from "vitest";
import type { MailEvent } from "../src/app/ports/mailbox.ts";
import { SECOND_MS } from "../src/app/time.ts";
import { listenToMail } from "../src/thunderbird/mail-events.ts";
import { ThunderbirdMailbox } from "../src/thunderbird/mailbox.ts";

const { api, listeners, session } = vi.hoisted(() => {
  const listeners = new Map<string, (...args: unknown[]) => void>();
  const session = {};
  /** A namespace with these functions, and with any event. */
  const namespace = (name: string, functions = {}) =>
    new Proxy(functions, {
      get: (_, member: string) =>
        functions[member] ?? { addListener: (listener) => listeners.set(`${name}.${member}`, listener) },
    });
  const names = ["accounts", "identities", "folders", "mailTabs", "messageDisplay"];
  const api = {
    ...Object.fromEntries(names.map((name) => [name, namespace(name)])),
    addressBooks: namespace("addressBooks", { contacts: namespace("contacts") }),
    messages: namespace("messages", { update: vi.fn(async () => {}), move: vi.fn(async () => {}) }),
    storage: { session: { get: async () => session, set: async (values) => Object.assign(session, values) } },
  };
  return { api, listeners, session };
});
vi.mock("../src/thunderbird/api.ts", () => ({ api }));
vi.mock("../src/thunderbird/i18n.ts", () => ({ translate: (key) => key }));

let mailbox: ThunderbirdMailbox;
let events: Promise<MailEvent>[];

function header(id: number, read = false) {
  const people = { author: "a@town.test", recipients: [], ccList: [], bccList: [] };
  return { id, read, headerMessageId: `${id}@town.test`, subject: "Hello", date: 0, tags: [], ...people };
}

const listOf = (ids: number[]) => ({ messages: ids.map((id) => header(id)) });
const select = (...ids: number[]) => listeners.get("mailTabs.onSelectedMessagesChanged")({}, listOf(ids));
const flag = (id: number, junk: boolean, read = false) =>
  listeners.get("messages.onUpdated")(header(id, read), { junk });
const move = (...ids: number[]) =>
  listeners.get("messages.onMoved")(listOf(ids), listOf(ids.map((id) => id + 100)));

/** Who was taken to have acted, for each event since the last call. */
async function heard() {
  await vi.advanceTimersByTimeAsync(SECOND_MS / 2);
  const all = await Promise.all(events.splice(0));
  return all.flatMap((event) => (event.type === "moved" ? event.moves.map(({ by }) => by) : event.type));
}

function startPage() {
  events = [];
  mailbox = new ThunderbirdMailbox(() => {});
  listenToMail(mailbox, (event) => events.push(event));
}

beforeEach(() => {
  vi.useFakeTimers();
  for (const key of Object.keys(session)) delete session[key];
  startPage();
});
afterEach(() => vi.useRealTimers());

test.each([true, false])("a flag set to %s is a click on a selected message alone", async (junk) => {
  select(1);
  flag(1, junk);
  expect(await heard()).toEqual(["clicked"]);
  flag(2, junk);
  expect(await heard()).toEqual(["machineFlagged"]);
});

test.each([1, 2, 3])("a filter's run makes no click on its message %i, which is selected", async (id) => {
  select(id);
  for (const flagged of [1, 2, 3]) {
    flag(flagged, true, flagged === id);
    await vi.advanceTimersByTimeAsync(180);
  }
  expect(await heard()).toEqual(["machineFlagged", "machineFlagged", "machineFlagged"]);
});

test("a click counts a second after a filter's run, and during one that sets the opposite flag", async () => {
  select(1);
  flag(2, true);
  flag(1, false);
  await vi.advanceTimersByTimeAsync(SECOND_MS);
  flag(1, true);
  expect(await heard()).toEqual(["machineFlagged", "clicked", "clicked"]);
});

test("a batch that holds an unselected message is not the user's move", async () => {
  select(1);
  move(1, 2);
  expect(await heard()).toEqual(["other", "other"]);
});

test("a filter that marks mail read and junk makes no click", async () => {
  flag(1, true, true);
  expect(await heard()).toEqual(["machineFlagged"]);
});

test("a message in a window of its own counts as selected", async () => {
  listeners.get("messageDisplay.onMessagesDisplayed")({}, listOf([1]));
  flag(1, true);
  expect(await heard()).toEqual(["clicked"]);
});

test("a move is the user's while the selection that it ended lingers, and no longer", async () => {
  select(1, 2);
  select(3);
  move(1);
  vi.advanceTimersByTime(11 * SECOND_MS);
  move(2);
  expect(await heard()).toEqual(["user", "other"]);
});

test("selecting a message just after a filter flagged it makes no click", async () => {
  flag(1, true);
  select(1);
  expect(await heard()).toEqual(["machineFlagged"]);
});

test("the selection outlasts a suspension of the page", async () => {
  select(1);
  await vi.advanceTimersByTimeAsync(60 * SECOND_MS);
  startPage();
  flag(1, true);
  expect(await heard()).toEqual(["clicked"]);
});

test("our own mark explains one event, and not the opposite click", async () => {
  select(1);
  await mailbox.mark(1, { junk: true });
  flag(1, true);
  expect(await heard()).toEqual([]);
  flag(1, false);
  flag(1, true);
  expect(await heard()).toEqual(["clicked", "clicked"]);
});

test("a mark of ours that changed nothing swallows no later click", async () => {
  select(1);
  await mailbox.mark(1, { junk: true });
  vi.advanceTimersByTime(6 * SECOND_MS);
  flag(1, true);
  expect(await heard()).toEqual(["clicked"]);
});

test("our move of a selected message is ours, unless it failed", async () => {
  select(1, 2);
  await mailbox.move([1], "a://Junk");
  api.messages.move.mockRejectedValueOnce(new Error("refused"));
  await expect(mailbox.move([2], "a://Junk")).rejects.toThrow("refused");
  move(1, 2);
  expect(await heard()).toEqual(["us", "user"]);
});
