/** Asking the server about the text. */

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
  const response = await fetch(path, {
    method: "POST",
    headers: { "Content-Type": "application/json" },
    body: JSON.stringify(body),
  }).catch(() => null);
  const answer = await response?.json().catch(() => null);
  if (response?.ok && answer) return answer;
  const unexplained = response
    ? "Something went wrong in Cardnight."
    : "Cardnight is out of reach.";
  return new Refusal(answer?.reason ?? `${unexplained} Your text is safe.`, response?.status ?? 0);
}

/**
 * Runs `work` once calls have paused, and never twice at a time, so a slow server gets no backlog.
 * @param {() => Promise<void>} work @param {number} pauseMs
 */
export function unhurried(work, pauseMs) {
  let timer = 0;
  let running = false;
  let wanted = false;
  const run = async () => {
    wanted = running;
    if (running) return;
    running = true;
    await work().finally(() => {
      running = false;
    });
    if (wanted) run();
  };
  return () => {
    clearTimeout(timer);
    timer = setTimeout(run, pauseMs);
  };
}
