// An experiment or an evaluation: its conclusion, a button that starts one, and its progress.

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
export async function study({ canWrite }, { label, load, start, draw }) {
  const [words, plots] = [html("div", { "aria-live": "polite" }), html("div", { class: "stacked" })];
  const state = html("div", { class: "stacked", tabindex: -1 });
  /** @type {string | null | undefined} */
  let shownAt;

  /** @param {Latest} latest */
  function show(latest) {
    const { job, result, finished_at: finishedAt } = latest;
    if (finishedAt !== shownAt) {
      replaceContent(words, concluded(latest));
      replaceContent(plots, result && finishedAt && [draw(result), hint(`From ${moment(finishedAt)}.`)]);
      shownAt = finishedAt;
    }
    if (job?.status === "queued" || job?.status === "running") {
      replaceContent(state, progressOf(job));
      setTimeout(poll, POLL_MS);
    } else {
      const failure = job?.error && notice(`The last ${job.kind} failed. `, prose(capitalised(job.error.detail)));
      replaceContent(state, failure, canWrite && actions(button(label, begin)));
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

  show(await load());
  return [words, state, plots];
}

/** @param {JobSummary} job */
function progressOf({ kind, status, progress }) {
  const text =
    status === "queued" ? `The ${kind} is waiting for a worker.` : `The ${kind} is ${percent(progress)} done.`;
  return [html("progress", { value: progress, "aria-label": `Progress of the ${kind}` }), hint(text)];
}
