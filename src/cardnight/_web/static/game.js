/** A game's page: its report follows the players and options in the form. */
import { reportOn } from "./report.js";

const form = /** @type {HTMLFormElement} */ (document.querySelector("form.start"));

function follow() {
  const { players, level: _, ...options } = Object.fromEntries(new FormData(form));
  reportOn({ game: form.dataset.game, players: Number(players), options });
}

form.addEventListener("input", follow);
addEventListener("pageshow", follow); // by when the browser has put back what was typed
follow();
