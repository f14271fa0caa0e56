/** @import { Segment } from "./types.js" */

/** A character of Japanese or Chinese, a word, a number or a sign, and the space before it. */
const CJK = String.raw`[\p{Script=Han}\p{Script=Hiragana}\p{Script=Katakana}ー]`;
const TOKEN = new RegExp(
  String.raw`(\s*)(${CJK}\p{M}*|(?:(?!${CJK})[\p{L}\p{M}])+|\p{N}+|\S)`,
  "gu",
);

/** A reference whose labels are being corrected, with a selection of its tokens. */
export class Labelled {
  /** @type {{space: string, text: string, label: string | null}[]} */
  tokens = [];
  anchor = 0;
  focus = 0;
  /** Whether a first tap has begun a selection that a second one will end. */
  awaitsEnd = false;
  #text = "";

  /** @param {Segment[]} segments */
  constructor(segments) {
    let end = 0;
    for (const [label, piece] of segments) {
      const start = this.#text.length;
      this.#text += piece;
      for (const { 1: space, 2: text, index } of piece.matchAll(TOKEN)) {
        const at = start + index + space.length;
        this.tokens.push({ space: this.#text.slice(end, at), text, label });
        end = at + text.length;
      }
    }
    this.selectField(0);
  }

  get text() {
    return this.#text;
  }

  /** @param {number} index */
  isSelected(index) {
    return Math.min(this.anchor, this.focus) <= index && index <= Math.max(this.anchor, this.focus);
  }

  /**
   * @param {number} index
   * @param {boolean} extend whether the selection keeps its other end
   */
  moveTo(index, extend) {
    this.focus = Math.min(Math.max(index, 0), this.tokens.length - 1);
    if (!extend) this.anchor = this.focus;
  }

  /** The stretches of tokens that have one label. */
  runs() {
    /** @type {{label: string | null, first: number, last: number}[]} */
    const runs = [];
    this.tokens.forEach(({ label }, index) => {
      const run = runs.at(-1);
      if (run && run.label === label) run.last = index;
      else runs.push({ label, first: index, last: index });
    });
    return runs;
  }

  /** @param {number} index Selects the whole run that has this token, if there is one. */
  selectField(index) {
    const run = this.runs().find(({ first, last }) => first <= index && index <= last);
    if (run) [this.anchor, this.focus] = [run.first, run.last];
  }

  /** @param {string | null} label */
  assign(label) {
    this.awaitsEnd = false;
    this.tokens.forEach((token, index) => {
      if (this.isSelected(index)) token.label = label;
    });
  }

  /** @returns {Segment[]} pairs that join to the printed string */
  segments() {
    /** @type {Segment[]} */
    const segments = this.runs().flatMap(({ label, first, last }) => {
      const [head, ...rest] = this.tokens.slice(first, last + 1);
      const text = head.text + rest.map((token) => token.space + token.text).join("");
      return /** @type {Segment[]} */ ([
        [null, head.space],
        [label, text],
      ]);
    });
    segments.push([null, this.#text.slice(this.#text.trimEnd().length)]);
    return segments.filter(([, text]) => text);
  }
}
