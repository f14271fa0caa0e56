import assert from "node:assert/strict";
import { test } from "node:test";
import { Labelled } from "../../main/resources/sanko/web/page/data/labelled.js";

test("an untouched reference keeps its fields and every character", () => {
  const segments = [
    [null, " "],
    ["author", "𠮷田 花,  Zoe\u0308 Wren"],
    [null, "\u00a0"],
    ["title", "霧のネット"],
    ["volume", "12"],
    [null, "\t"],
  ];
  assert.deepEqual(new Labelled(segments).segments(), segments);
});

test("a token is a word, a number, a sign or one Japanese character", () => {
  const { tokens } = new Labelled([[null, "Zoe\u0308's第12巻vol3"]]);
  assert.deepEqual(
    tokens.map((token) => token.text),
    ["Zoe\u0308", "'", "s", "第", "12", "巻", "vol", "3"],
  );
});

test("a selection made backwards takes a label, and joins its like", () => {
  const reference = new Labelled([
    ["title", "Kelp as"],
    [null, " "],
    ["journal", "rope Notes"],
  ]);
  reference.moveTo(2, false);
  reference.moveTo(1, true);
  reference.assign("title");
  assert.deepEqual(reference.segments(), [
    ["title", "Kelp as rope"],
    [null, " "],
    ["journal", "Notes"],
  ]);
});
