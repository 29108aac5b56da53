import "./browser.js";
import assert from "node:assert/strict";
import { test } from "node:test";

// Node's own EventTarget takes none of the stand-in browser's events.
globalThis.EventTarget = window.EventTarget;

const sent = [];
let hear;
globalThis.oneFileTransport = {
  search: "",
  dial(listener) {
    hear = (envelope) => listener(JSON.stringify(envelope));
    return { send: (text) => sent.push(JSON.parse(text)), close() {} };
  },
};
const { link } = await import("../../../authoring/web/static/editor/link.js");
const { Outbox } = await import("../../../authoring/web/static/editor/outbox.js");

const FILE = { name: "a.yaml", is_saved: false, is_settled: false, io_problems: [] };
const fields = (text) => ({ category: "Animal", text, hint: "" });
const typing = (before, text) => ({
  do: "write_row",
  row: "r1",
  index: 0,
  fields: fields(text),
  seen: [fields(before)],
});

function connected(context) {
  context.mock.timers.enable({ apis: ["setInterval"] });
  link.connect();
  hear({ kind: "welcome", guest: false, paths: {}, limits: {} });
  const outbox = new Outbox();
  outbox.follow(FILE);
  outbox.resume();
  sent.length = 0;
  return outbox;
}

async function answerAll(value = null) {
  for (const { ask } of sent.splice(0)) hear({ kind: "reply", ask, value });
  await new Promise(setImmediate);
}

test("typing is shown until the view has it, and kept until it is saved", async (context) => {
  const outbox = connected(context);
  outbox.put(typing("Ca", "Cat"));
  await answerAll();
  assert.equal(outbox.pending("write_row", "r1").fields.text, "Cat");
  outbox.follow({ ...FILE, is_settled: true });
  assert.deepEqual([outbox.pending("write_row", "r1"), outbox.isEmpty], [undefined, false]);
  outbox.follow({ ...FILE, is_settled: true, is_saved: true });
  assert.ok(outbox.isEmpty);
});

test("a view from before the reply does not count as saved", (context) => {
  const outbox = connected(context);
  outbox.put(typing("Ca", "Cat"));
  outbox.follow({ ...FILE, is_settled: true, is_saved: true });
  assert.ok(!outbox.isEmpty);
});

test("after a lost link only the latest is sent, with all that the file may have", async (context) => {
  const outbox = connected(context);
  outbox.put(typing("C", "Ca"));
  await answerAll();
  outbox.pause();
  outbox.put(typing("Ca", "Cat"));
  outbox.put(typing("Cat", "Cats"));
  assert.deepEqual(sent, []);
  outbox.resume();
  const texts = sent.map(({ message }) => [message.fields, ...message.seen].map((f) => f.text));
  assert.deepEqual(texts, [["Cats", "C", "Ca"]]);
});

test("what is refused while the file is broken is sent once it is fixed", async (context) => {
  const outbox = connected(context);
  outbox.follow({ ...FILE, is_broken: true });
  outbox.put({ do: "set_field", key: "title", value: "Zoo" });
  await answerAll({ not_handled: "not_ready" });
  outbox.follow({ ...FILE, is_saved: true });
  assert.deepEqual(sent[0].message, { do: "set_field", key: "title", value: "Zoo" });
});

test("typing waits for a pause, and never goes to another set", (context) => {
  const outbox = connected(context);
  outbox.put({ do: "set_field", key: "title", value: "Zoo" }, 50);
  assert.deepEqual(sent, []);
  outbox.follow({ ...FILE, name: "b.yaml" });
  outbox.flush();
  assert.deepEqual([sent, outbox.pending("set_field", "title")], [[], undefined]);
  outbox.follow(FILE);
  outbox.flush();
  assert.equal(sent.length, 1);
});

test("the one file asks before it closes, until what was typed is stored", async (context) => {
  const listen = context.mock.method(window, "addEventListener");
  const outbox = connected(context);
  const [, onLeave] = listen.mock.calls.find(
    (call) => call.arguments[0] === "beforeunload",
  ).arguments;
  const asks = () => {
    const event = new Event("beforeunload", { cancelable: true });
    onLeave(event);
    return event.defaultPrevented;
  };
  hear({ kind: "kept", kept: "browser" });
  outbox.put(typing("Ca", "Cat"));
  await answerAll();
  assert.ok(asks());
  hear({ kind: "kept", kept: "saving" });
  outbox.follow({ ...FILE, is_settled: true, is_saved: true });
  assert.ok(asks());
  hear({ kind: "kept", kept: "browser" });
  assert.ok(!asks());
});
