import { html } from "../../dom.js";
import { languageName } from "../../language.js";
import { alertList } from "../parts/alerts.js";
import { conclusions } from "../parts/conclusions.js";
import { documentItem } from "../parts/documents.js";
import { progressBar } from "../parts/progress.js";
import { counted } from "../ui/format.js";
import { actions, card, hint, link, linkButton } from "../ui/widgets.js";

/** @import { Overview } from "api" */
/** @import { Screen } from "../shell.js" */
/** @import { Workspace } from "../workspace.js" */

const MOST_DOCUMENTS = 3;

/** @param {Workspace} workspace @returns {Promise<Screen>} */
export async function overviewScreen(workspace) {
  const { api, project } = workspace;
  const [alerts, overview, documents] = await Promise.all([
    api.get("/alerts"),
    api.get("/overview"),
    api.get("/documents", { newest_first: true, limit: MOST_DOCUMENTS }),
  ]);
  const leftOut =
    alerts.orders_left_out > 0 &&
    hint(link(workspace.href("orders"), counted(alerts.orders_left_out, "older order")), " may need it too.");
  const progress = card(
    "Progress",
    progressBar(overview.statuses, (status) => workspace.href("work", { status })),
    documents.items.length > 0 &&
      html(
        "div",
        { class: "divided" },
        documents.items.map((each) => documentItem(workspace, each)),
      ),
    documents.next_cursor && link(workspace.href("files"), "All documents"),
  );
  return {
    title: project.id,
    subtitle: [
      `${languageName(project.source_language)} to ${languageName(project.target_language)}`,
      counted(overview.sentences, "sentence"),
      counted(overview.active_translators, "active translator"),
    ].join(" · "),
    content: [
      alerts.items.length > 0 && card("Needs attention", alertList(workspace, alerts.items), leftOut),
      nextStep(workspace, overview, alerts.items.length > 0),
      overview.sentences > 0 && [conclusions(workspace, overview), progress],
    ],
    isLive: true,
  };
}

/** @param {Workspace} workspace @param {Overview} overview @param {boolean} hasAlerts */
function nextStep(workspace, { sentences, statuses, pay }, hasAlerts) {
  /** @param {string} heading @param {string} text @param {[string, string][]} links The label and section of each. */
  const step = (heading, text, ...links) =>
    card(
      heading,
      hint(text),
      links.length > 0 &&
        actions(links.map(([label, section], n) => linkButton(workspace.href(section), label, n ? "" : "primary"))),
    );
  const underWay = statuses.open + statuses.leased + statuses.grading + statuses.tied;

  if (!sentences && !workspace.canWrite)
    return step("Nothing here yet", "Someone with a write key has to upload a file first.");
  if (!sentences) {
    const plan = "Then you see a quote, open an order and send two invitations. The file comes back translated.";
    return step("Next: upload the file to translate", plan, ["Upload a file", "files"]);
  }
  if (underWay)
    return (
      !hasAlerts &&
      step(
        "Nothing needs your attention",
        `${counted(underWay, "sentence is", "sentences are")} under way. This page keeps itself up to date.`,
      )
    );
  if (statuses.unordered && workspace.canWrite) {
    const text = `${counted(statuses.unordered, "sentence is", "sentences are")} in no order. Instructions and a glossary are optional, and best written first.`;
    return step(
      "Next: order the translation",
      text,
      ["Get a quote", "new-order"],
      ["Write instructions", "instructions"],
    );
  }
  if (statuses.unordered || statuses.attention) return null;
  if (statuses.no_text) {
    const text = `${counted(statuses.no_text, "sentence was", "sentences were")} accepted by a grade alone. The text is with your platform, or was erased with its translator.`;
    return step("Some text is not stored", text, ["See the work", "work"]);
  }
  const owed = pay.owed ? `People are owed ${workspace.money(pay.owed)}.` : "No one is owed anything.";
  return step("Everything is translated", owed, ["Download the files", "files"], ["Payments", "payments"]);
}
