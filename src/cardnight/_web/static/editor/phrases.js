/** The phrase reference: searching it, and adding an example to the rules. */
import { byId } from "../dom.js";
import { addRule } from "./pad.js";

const topics = byId("topics");
const find = /** @type {HTMLInputElement} */ (byId("find"));

find.addEventListener("input", () => {
  const words = find.value.toLowerCase().split(/\s+/).filter(Boolean);
  for (const item of topics.querySelectorAll("li"))
    item.hidden = !words.every((word) => item.textContent?.toLowerCase().includes(word));
  for (const part of topics.querySelectorAll("details")) {
    part.hidden = !part.querySelector("li:not([hidden])");
    part.open = words.length > 0 && part.matches(".topic");
  }
  byId("no-phrase").hidden = !!topics.querySelector("details:not([hidden])");
});

topics.addEventListener("click", ({ target }) => {
  if (target instanceof HTMLButtonElement) addRule(target.textContent ?? "");
});
