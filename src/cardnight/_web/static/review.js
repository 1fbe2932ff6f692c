/** The coach's review in a replay: where the viewer's costliest decisions were, and why. */
import { button, h } from "./dom.js";

/** @typedef {import("./types.js").Lapse} Lapse */

/** Null if there is none to be had, as for a race or an old game. @param {string} path @returns {Promise<Lapse[] | null>} */
export function fetchReview(path) {
  return fetch(path)
    .then((response) => (response.ok ? response.json() : null))
    .catch(() => null);
}

/** Dots along the slider. @param {Lapse[]} lapses @param {number} last The last frame. */
export function marks(lapses, last) {
  return lapses.map(({ frame }) => h("i.mark", { style: `--at: ${frame / last}` }));
}

/** @param {Lapse[]} lapses Costliest first. @param {number} at @param {(frame: number) => void} go */
export function reviewPanel(lapses, at, go) {
  if (!lapses.length) return h("p.review.muted", null, "The coach found no costly decision.");
  const here = lapses.find(({ frame }) => frame === at);
  const jump = (/** @type {Lapse} */ lapse) =>
    button(`Step ${lapse.frame + 1}`, () => go(lapse.frame), "", {
      "aria-pressed": String(lapse === here),
      title: `Cost ${lapse.cost}`,
    });
  return h(
    "div.review",
    { "data-key": "review" },
    h(
      "p.advice",
      { "aria-live": "polite" },
      here && [
        h("b", null, `“${here.played}” cost ${here.cost}. Better: ${here.better}.`),
        ` ${here.reason}`,
      ],
    ),
    h("div.lapses", null, h("span", null, "Your costliest"), lapses.map(jump)),
  );
}
