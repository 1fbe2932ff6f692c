/** How each line was understood, or what is wrong with it. */
import { button, byId, h, render } from "../dom.js";
import { atFault } from "./notes.js";
import { goTo, reword } from "./pad.js";

/** @typedef {import("./notes.js").Note} Note */

/** @param {Note[]} notes @param {string[]} rulings */
export function drawReading(notes, rulings) {
  render(
    byId("reading"),
    notes.length
      ? h("ol.notes", null, notes.map(noteElement))
      : h("p.muted", null, "As you type, each rule appears here as Cardnight understood it."),
    rulings.length > 0 &&
      h(
        "details.rules",
        null,
        h("summary", null, "What the rules leave to custom"),
        h(
          "ul",
          null,
          rulings.map((ruling) => h("li", null, ruling)),
        ),
      ),
  );
}

/** @param {Note} note */
function noteElement(note) {
  const wrong = note.problems.length > 0;
  const [before, words, after] = atFault(note.text, note) ?? [note.text];
  return h(
    wrong ? "li.wrong" : "li.right",
    null,
    button(String(note.line), () => goTo(note), "quiet", { "aria-label": `Line ${note.line}` }),
    h(
      "div",
      null,
      wrong
        ? [h("p.typed", null, before, words && h("mark", null, words), after), ...mending(note)]
        : h("p", null, note.meaning || note.text),
    ),
  );
}

/** Each reason, and any wording that would work. @param {Note} note */
export function mending(note) {
  return note.problems.flatMap(({ reason, suggestion }) => [
    h("p.reason", null, reason),
    !!suggestion &&
      button([h("small", null, "Change to "), suggestion], () => reword(note, suggestion), "fix"),
  ]);
}
