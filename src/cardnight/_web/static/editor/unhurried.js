/** Keeping requests in step with typing. */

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
