/** Shrinks a table's cards until it fits the screen, so that nobody scrolls in the middle of a game. */

const SMALLEST = 0.64;
const STEP = 0.06;
let scale = 1;
let fitted = "";

/**
 * It never grows back within a deal, since cards that change size are hard to tap.
 * @param {HTMLElement} stage
 * @param {string} deal
 */
export function fit(stage, deal) {
  const board = /** @type {HTMLElement | null} */ (stage.querySelector(".board"));
  const circumstances = `${deal} ${board?.dataset.key} ${innerWidth} ${innerHeight}`;
  if (circumstances !== fitted) scale = 1;
  fitted = circumstances;
  stage.style.setProperty("--fit", String(scale));
  while (board && board.offsetHeight > stage.clientHeight + 1 && scale - STEP > SMALLEST - 0.01) {
    scale -= STEP;
    stage.style.setProperty("--fit", String(scale));
  }
}
