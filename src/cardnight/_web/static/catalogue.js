/** Searches as you type. The server does the searching, so the page works without this too. */
import { byId, counted } from "./dom.js";

const search = /** @type {HTMLFormElement} */ (byId("search"));
let latest = "";

async function refresh() {
  const filled = [...new FormData(search)].filter(([, value]) => value);
  const query = new URLSearchParams(filled.map(([name, value]) => [name, String(value)]));
  const address = filled.length ? `/?${query}` : "/";
  latest = address;
  const text = await fetch(address).then(
    (response) => response.text(),
    () => "",
  );
  const found = new DOMParser().parseFromString(text, "text/html").getElementById("found");
  if (address !== latest || !found) return;
  byId("found").replaceWith(found);
  byId("count").textContent = counted(Number(found.dataset.count), "game");
  history.replaceState(null, "", address);
}

search.addEventListener("input", refresh);
search.addEventListener("submit", (event) => event.preventDefault());
