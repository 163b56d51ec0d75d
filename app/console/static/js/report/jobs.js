import { moment, percent } from "./format.js";
import { empty, hint, notice, route } from "./widgets.js";

const POLL_MILLISECONDS = 2000;

/** Draws the latest result of an "evaluation" or "experiment". If the first is still under way, waits for it. */
export async function fromLatestJob({ api, show, signal }, kind, needs, draw) {
  let { newest, succeeded } = await api.jobs(kind);
  while (!succeeded && isUnderWay(newest) && !signal.aborted) {
    const state = newest.status === "queued" ? "It is waiting for a worker." : `${percent(newest.progress)} done.`;
    show(empty(`The ${kind} is under way`, `${state} Its result will appear here.`));
    await new Promise((resolve) => setTimeout(resolve, POLL_MILLISECONDS));
    ({ newest, succeeded } = await api.jobs(kind));
  }
  return [
    newest?.status === "failed" && notice(`The last ${kind} failed: ${newest.error.detail}`),
    succeeded
      ? [draw(succeeded.result), hint(`From the ${kind} of ${moment(succeeded.finished_at)}.`)]
      : empty(`No ${kind} yet`, "Start one with ", route(api.project, `${kind}s`), `. It needs ${needs}.`),
    succeeded && isUnderWay(newest) && hint("A newer one is under way."),
  ];
}

function isUnderWay(job) {
  return job?.status === "queued" || job?.status === "running";
}
