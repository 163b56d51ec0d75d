import { html } from "../../dom.js";
import { firstRows, readingOptions } from "../parts/table-upload.js";
import { uploadForm } from "../parts/upload.js";
import { selectField, textField } from "../ui/fields.js";
import { counted, moment, whole } from "../ui/format.js";
import { ask } from "../ui/forms.js";
import { PAGE, pagedTable } from "../ui/lists.js";
import { button, card, empty, figures, hint, name } from "../ui/widgets.js";

/** @import { RecordedPayment } from "api" */
/** @import { Screen } from "../shell.js" */
/** @import { Column } from "../ui/lists.js" */
/** @import { Workspace } from "../workspace.js" */

/** @param {Workspace} workspace @returns {Promise<Screen>} */
export async function paymentsScreen(workspace) {
  const [{ pay }, people, records] = await Promise.all([
    workspace.api.get("/overview"),
    balances(workspace),
    recorded(workspace),
  ]);
  const totals = figures({
    "Still owed": workspace.money(pay.owed),
    "Recorded as paid": workspace.money(pay.paid),
    "Earned by translators": workspace.money(pay.earned_translating),
    "Earned by graders": workspace.money(pay.earned_grading),
  });
  return {
    title: "Payments",
    subtitle: "Dragoman moves no money. Download who is owed what, pay them, and upload the same file to record it.",
    content: people
      ? [
          card("Totals", totals, pay.owed > 0 && downloadForm(workspace)),
          pay.owed > 0 && workspace.canWrite && card("Record a payment", recordForm(workspace)),
          card("People", people),
          records && card("Recorded payments", records),
        ]
      : empty("No one has earned anything yet", "People earn by translating and grading in an order."),
  };
}

/** @param {Workspace} workspace */
function downloadForm({ api, project }) {
  const formats = { csv: "CSV", xlsx: "Excel", bulk: "Bulk payment: id and amount" };
  const format = selectField("Format", formats, null);
  if (!project.currency) format.control.lastElementChild?.remove();
  const download = () => api.download("/exports/payments", { format: format.read() });
  return html("div", { class: "beside" }, format, button("Download what is owed", download, "primary"));
}

/** @param {Workspace} workspace */
function recordForm(workspace) {
  const id = textField("Name of the payment", { value: new Date().toLocaleString("sv") });
  const options = readingOptions([]);
  const before = [hint("Delete the rows of anyone whom you have not paid."), id];
  return uploadForm("The file that you paid", { before, after: options }, async (file) => {
    const parameters = { id: id.read() ?? "", ...options.read(file) };
    const report = await workspace.api.upload(
      "/imports/payments",
      { ...parameters, dry_run: true, preview: true },
      file.bytes,
    );
    const store = async () => {
      await workspace.api.upload("/imports/payments", parameters, file.bytes);
      await workspace.refresh("The payment is recorded.");
    };
    const total = html("p", {}, `${workspace.money(report.total)} to ${counted(report.rows, "person", "people")}.`);
    return {
      content: [total, firstRows({ ...report, ignored_columns: [] })],
      notices: report.notices,
      label: "Record as paid",
      store,
    };
  });
}

/** @param {Workspace} workspace */
function balances(workspace) {
  return pagedTable(
    "What each person is owed",
    (cursor) => workspace.api.get("/balances", { limit: PAGE, cursor }),
    [
      ["Person", ({ id, translations }) => workspace.personLink(translations ? "translator" : "grader", id)],
      ["Translations", ({ translations }) => whole(translations), "number"],
      ["Grading tasks", (each) => whole(each.grading_tasks), "number"],
      ["Earned", (each) => workspace.money(each.earned_translating + each.earned_grading), "number"],
      ["Paid", ({ paid }) => workspace.money(paid), "number"],
      ["Owed", ({ owed }) => workspace.money(owed), "number"],
    ],
    null,
  );
}

/** @param {Workspace} workspace */
function recorded(workspace) {
  /** @param {RecordedPayment} payment */
  async function takeBack({ id, total }) {
    const text = html("p", {}, `Its ${workspace.money(total)} will be owed again.`);
    const action = () => workspace.api.send("delete", "/payments/{payment}", { payment: id });
    if (await ask("Delete this record?", text, { label: "Delete", action, isDangerous: true }))
      await workspace.refresh("Deleted.");
  }
  /** @type {Column<RecordedPayment>[]} */
  const columns = [
    ["Payment", ({ id }) => name(id)],
    ["Recorded", (each) => moment(each.created_at)],
    ["Total", ({ total }) => workspace.money(total), "number"],
  ];
  if (workspace.canWrite) columns.push(["Change", (payment) => button("Delete", () => takeBack(payment), "small")]);
  return pagedTable(
    "Recorded payments",
    (cursor) => workspace.api.get("/payments", { newest_first: true, limit: PAGE, cursor }),
    columns,
    null,
  );
}
