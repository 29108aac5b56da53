import "./browser.js";
import assert from "node:assert/strict";
import { test } from "node:test";
import { draw, fill, h, Part } from "../../../authoring/web/static/common/dom.js";

const stage = () => document.body.appendChild(document.createElement("div"));

test("text goes in as text, and what is false is left out", () => {
  const element = h("p.news", { class: "big", hidden: false, title: "<b>" }, "<i>", false, [0]);
  assert.equal(element.className, "news big");
  assert.equal(element.hasAttribute("hidden"), false);
  assert.equal(element.textContent, "<i>0");
  assert.equal(element.children.length, 0);
});

test("draw keeps the elements that are there, and changes what differs", () => {
  const parent = stage();
  draw(parent, [h("p", { title: "a", "--size": 1 }, h("b", {}, "one")), h("hr")]);
  const [paragraph, bold] = parent.querySelectorAll("p, b");
  draw(parent, [h("p", { lang: "nb", "--size": 2 }, h("b", {}, "two"))]);
  assert.ok(parent.firstChild === paragraph && paragraph.firstChild === bold);
  assert.equal(parent.childNodes.length, 1);
  assert.deepEqual([paragraph.title, paragraph.lang, bold.textContent], ["", "nb", "two"]);
  assert.equal(paragraph.style.getPropertyValue("--size"), "2");
});

test("another key or tag gives a new element, and a false child keeps the others in place", () => {
  const parent = stage();
  draw(parent, [false, h("p", { key: 1 }), h("i"), h("b")]);
  const [keyed, italic, bold] = parent.children;
  draw(parent, [h("hr"), h("p", { key: 2 }), h("u"), h("b")]);
  assert.deepEqual(
    [keyed, italic, bold].map((element) => element.isConnected),
    [false, false, true],
  );
});

test("only the newest listener is called, once", () => {
  const [parent, heard] = [stage(), []];
  for (const name of ["old", "new"])
    draw(parent, [h("button", { onclick: () => heard.push(name) })]);
  parent.firstChild.click();
  draw(parent, [h("button")]);
  parent.firstChild.click();
  assert.deepEqual(heard, ["new"]);
});

test("typing outlives a new view, and a refused text goes back once the field is left", () => {
  const parent = stage();
  const redraw = () => draw(parent, [h("input", { value: "Owls" })]);
  redraw();
  const field = parent.firstChild;
  field.focus();
  field.value = "Ow";
  redraw();
  assert.equal(field.value, "Ow");
  field.blur();
  redraw();
  assert.equal(field.value, "Owls");
});

test("fill puts in the very elements that it is given", () => {
  const [parent, second] = [stage(), h("p")];
  fill(parent, h("p"));
  fill(parent, second);
  assert.ok(parent.firstChild === second);
});

test("a part draws itself once for each new value", () => {
  const described = [];
  class Score extends Part {
    describe({ points }) {
      described.push(points);
      return [h("b", {}, points)];
    }
  }
  customElements.define("test-score", Score);
  const [parent, first] = [stage(), { points: 1 }];
  for (const shows of [first, first, { points: 2 }]) draw(parent, [h("test-score", { shows })]);
  assert.deepEqual([described, parent.textContent], [[1, 2], "2"]);
});
