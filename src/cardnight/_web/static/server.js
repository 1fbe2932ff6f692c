/** Asking the server, and hearing why it will not answer. */

export const OUT_OF_REACH = "Cardnight is out of reach. Nothing is lost.";

export class Refusal extends Error {
  /** @param {string} reason @param {number} status 0 if the server was not reached. */
  constructor(reason, status) {
    super(reason);
    this.status = status;
  }

  /** Whether the same request may work in a moment. */
  get passing() {
    return [0, 429, 502, 503].includes(this.status);
  }
}

/** The answer, or why there is none. @param {string} path @param {object} body @returns {Promise<any>} */
export async function post(path, body) {
  const response = await send(path, body);
  if (response instanceof Refusal) return response;
  return response.json().catch(() => new Refusal(OUT_OF_REACH, 0));
}

/** As `post`, with the answer still to be read. @param {string} path @param {object} body @param {AbortSignal | null} signal */
export async function send(path, body, signal = null) {
  const response = await fetch(path, {
    method: "POST",
    headers: { "Content-Type": "application/json" },
    body: JSON.stringify(body),
    signal,
  }).catch(() => null);
  if (!response) return new Refusal(OUT_OF_REACH, 0);
  if (response.ok) return response;
  const answer = await response.json().catch(() => null);
  return new Refusal(answer?.reason ?? "Something went wrong in Cardnight.", response.status);
}
