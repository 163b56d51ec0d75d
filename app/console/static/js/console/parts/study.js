// An experiment or an evaluation: its conclusion, buttons that start and cancel one, and its progress.

import { html, replaceContent } from "../../dom.js";
import { capitalised, moment, percent } from "../ui/format.js";
import { causeOf } from "../ui/news.js";
import { actions, button, hint, notice, prose } from "../ui/widgets.js";
import { concluded } from "./conclusions.js";

/** @import { JobSummary, LatestEvaluation, LatestExperiment } from "api" */
/** @import { Content } from "../../dom.js" */
/** @import { Workspace } from "../workspace.js" */

const POLL_MS = 1_500;

/**
 * @template {LatestExperiment | LatestEvaluation} Latest
 * @param {Workspace} workspace
 * @param {object} kind
 * @param {string} kind.label Of the button.
 * @param {() => Promise<Latest>} kind.load
 * @param {() => Promise<unknown>} kind.start
 * @param {(result: NonNullable<Latest["result"]>) => Content} kind.draw
 */
export async function study({ api, canWrite }, { label, load, start, draw }) {
  const [words, plots] = [html("div", { "aria-live": "polite" }), html("div", { class: "stacked" })];
  const state = html("div", { class: "stacked", tabindex: -1 });
  const progress = html("div", { class: "stacked" });
  let timer = 0;
  /** @type {string | null | undefined} */
  let shownAt;

  /** @param {Latest} latest */
  function show(latest) {
    const { job, result, finished_at: finishedAt } = latest;
    clearTimeout(timer);
    if (finishedAt !== shownAt) {
      replaceContent(words, concluded(latest));
      replaceContent(plots, result && finishedAt && [draw(result), hint(`From ${moment(finishedAt)}.`)]);
      shownAt = finishedAt;
    }
    if (job?.status === "queued" || job?.status === "running") {
      // The button stays while the progress changes, or it would lose the focus.
      replaceContent(progress, progressOf(job));
      if (!progress.isConnected)
        replaceContent(state, progress, canWrite && actions(button("Cancel", () => cancel(job))));
      timer = setTimeout(poll, POLL_MS);
    } else {
      const failure =
        job?.error && !job.cancelled && notice(`The last ${job.kind} failed. `, prose(capitalised(job.error.detail)));
      replaceContent(
        state,
        failure,
        job?.cancelled && hint(`The last ${job.kind} was cancelled.`),
        canWrite && actions(button(label, begin)),
      );
    }
  }
  async function poll() {
    if (!state.isConnected) return;
    await load().then(show, (error) => {
      replaceContent(state, notice(causeOf(error)));
      setTimeout(poll, POLL_MS);
    });
  }
  async function begin() {
    await start();
    show(await load());
    state.focus();
  }
  /** @param {JobSummary} job */
  async function cancel({ id }) {
    await api.send("post", "/v1/jobs/{job}/cancel", { job: id });
    show(await load());
    state.focus();
  }

  show(await load());
  return [words, state, plots];
}

/** @param {JobSummary} job */
function progressOf({ kind, status, progress }) {
  const text =
    status === "queued" ? `The ${kind} is waiting for a worker.` : `The ${kind} is ${percent(progress)} done.`;
  return [html("progress", { value: progress, "aria-label": `Progress of the ${kind}` }), hint(text)];
}
