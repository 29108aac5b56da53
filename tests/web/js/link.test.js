import "./browser.js";
import assert from "node:assert/strict";
import { test } from "node:test";

const lines = [];
globalThis.oneFileTransport = {
  role: "host",
  search: "",
  installed: true,
  dial(hear, lost) {
    const line = { sent: [], lost, says: (envelope) => hear(JSON.stringify(envelope)) };
    lines.push(line);
    return { send: (text) => line.sent.push(JSON.parse(text)), close() {} };
  },
};
const { Link } = await import("../../../authoring/web/static/common/link.js");

const LIMITS = { file_bytes: 9, text_length: 5 };
const welcome = (guest = false) => ({ kind: "welcome", guest, paths: {}, limits: LIMITS });

function connected(context, guest) {
  context.mock.timers.enable({ apis: ["setTimeout", "setInterval", "Date"] });
  const [link, views] = [new Link(), []];
  link.on("view", (view) => views.push(view));
  link.connect();
  lines.at(-1).says(welcome(guest));
  return { link, views, line: lines.at(-1) };
}

test("changes add up to whole views, and the limits arrive as data", (context) => {
  const { link, views, line } = connected(context);
  line.says({ kind: "view", changed: { board: [1], hint: "x" }, gone: [] });
  line.says({ kind: "view", changed: { score: 5 }, gone: ["hint"] });
  assert.deepEqual(views[1], { board: [1], score: 5 });
  assert.ok(views[0].board === views[1].board);
  assert.deepEqual(link.limits, LIMITS);
});

test("each question gets its own reply, in any order", async (context) => {
  const { link, line } = connected(context);
  const asked = [link.ask({ do: "a" }), link.ask({ do: "b" })];
  line.says({ kind: "reply", ask: line.sent[1].ask, value: "B" });
  line.says({ kind: "failure", ask: line.sent[0].ask });
  await assert.rejects(asked[0], /failure/);
  assert.equal(await asked[1], "B");
});

test("a lost link sends nothing later, and comes back with a fresh view", async (context) => {
  const { link, views, line } = connected(context);
  line.says({ kind: "view", changed: { old: 1 }, gone: [] });
  const asked = link.ask({ do: "a" });
  line.lost();
  await assert.rejects(asked, /lost/);
  assert.equal(link.send({ do: "b" }), false);
  context.mock.timers.tick(1000);
  const again = lines.at(-1);
  again.says(welcome());
  again.says({ kind: "view", changed: { fresh: 1 }, gone: [] });
  assert.deepEqual([link.status, again.sent, views.at(-1)], ["open", [], { fresh: 1 }]);
});

test("a closed page does not connect again", (context) => {
  const { link, line } = connected(context);
  line.says({ kind: "closed" });
  context.mock.timers.tick(60_000);
  assert.ok(link.status === "closed" && lines.at(-1) === line);
});

test("a phone that hears nothing connects again", (context) => {
  const { line } = connected(context, true);
  for (let second = 0; second < 14; second++) context.mock.timers.tick(1000);
  assert.deepEqual(line.sent[0], { ping: true });
  assert.ok(lines.at(-1) !== line);
});
