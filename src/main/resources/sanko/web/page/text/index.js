import { en } from "./en.js";
import { ja } from "./ja.js";

export let language = "en";

/** The page's words in the chosen language. */
export let t = en;

/** @param {string | null} asked is remembered; without it, the last choice or the browser's */
export function chooseLanguage(asked) {
  if (asked) localStorage.setItem("sanko.language", asked);
  const wanted = localStorage.getItem("sanko.language") ?? navigator.language;
  [language, t] = wanted.startsWith("ja") ? ["ja", ja] : ["en", en];
  document.documentElement.lang = language;
}

/**
 * The wording of a value from the server, or the value itself if we have none.
 * @param {Record<string, string>} wordings
 * @param {string} value
 */
export const named = (wordings, value) =>
  Object.hasOwn(wordings, value) ? wordings[value] : value;
