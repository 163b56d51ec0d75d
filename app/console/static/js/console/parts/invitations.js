// Making invitations, handing out their addresses, and closing them.

import { html } from "../../dom.js";
import { forOthers } from "../addresses.js";
import { copyField, longTextField, moneyField, numberField, percentField, row, textField } from "../ui/fields.js";
import { moment, whole } from "../ui/format.js";
import { ask, tell } from "../ui/forms.js";
import { PAGE, paged } from "../ui/lists.js";
import { actions, badge, button, disclosure, empty, hint, notice } from "../ui/widgets.js";

/** @import { Invitation, IssuedInvitation, NewInvitation } from "api" */
/** @import { Workspace } from "../workspace.js" */
/** @typedef {Invitation["role"]} Role */

const LOOPBACK = /^(localhost|127\..*|\[::1\])$/;

/** @param {Workspace} workspace @param {string} [order] By default, those of all orders. */
export function invitationList(workspace, order) {
  return paged(
    (cursor) => workspace.api.get("/invitations", { order, newest_first: true, limit: PAGE, cursor }),
    (invitation) => invitationItem(workspace, invitation, !order),
    empty("No invitation", "An invitation is one address by which a whole crowd joins."),
  );
}

/** @param {Workspace} workspace @param {string} [order] */
export function inviteButtons(workspace, order) {
  /** @param {Role} role */
  const offer = (role) => button(`Invite ${role}s`, () => invite(workspace, role, order), "small");
  return workspace.canWrite && actions(offer("translator"), offer("grader"));
}

/** Asks for the terms, and then shows the address. @param {Workspace} workspace @param {Role} role @param {string | null} [order] */
export async function invite(workspace, role, order) {
  const { items: earlier } = await workspace.api.get("/invitations", { newest_first: true, limit: PAGE });
  const terms = invitationFields(
    workspace,
    role,
    earlier.find((each) => each.role === role),
  );
  const pay = role === "grader" ? "Graders' pay is outside an order's budget." : "An order's budget limits their pay.";
  const content = [hint(`Anyone who has the address can join. ${pay}`), terms];
  /** @type {IssuedInvitation[]} */
  const made = [];
  const action = async () => made.push(await issue(workspace, { ...terms.read(), order }));
  if (!(await ask(`Invite ${role}s`, content, { label: "Make the invitation", action }))) return;
  await workspace.refresh();
  showAddresses(made);
}

/** Graders who are invited here review: they see the source, and can correct. @param {Workspace} workspace @param {NewInvitation} terms */
export function issue({ api }, terms) {
  return api.send("post", "/invitations", {}, { ...terms, protocol: terms.role === "grader" ? "review" : null });
}

/** Of invitations, or of personal links. @param {{ role: Role, path: string }[]} addresses @param {string} [advice] */
export function showAddresses(addresses, advice = "Anyone who opens an address can join.") {
  const isLocal = LOOPBACK.test(new URL(forOthers("/")).hostname);
  tell(
    addresses.length > 1 ? "Send out these addresses" : "Send out this address",
    hint(advice),
    addresses.map(({ role, path }) => copyField(`Address for ${role}s`, forOthers(path))),
    isLocal &&
      notice("Only this computer can open such an address. For others, open the console at the server's public one."),
  );
}

export function idParameterField() {
  return textField("Id parameter", {
    name: "id_parameter",
    hint: "Where a platform puts each person's id, such as PROLIFIC_PID. Without one, people get made-up ids, and you must find out yourself whom to pay.",
  });
}

/** @param {Workspace} workspace @param {Role} role @param {Invitation} [last] */
function invitationFields({ project }, role, last) {
  const price = moneyField(project, "Pay for each sentence", last?.price ?? null, { name: "price" });
  const perWord = moneyField(project, "Pay for each word", last?.price_per_word ?? null, { name: "price_per_word" });
  const seats = numberField("Seats", null, { name: "seats", hint: "How many may join. Empty for any number." });
  const tasks = numberField("Sentences for each person", null, {
    name: "task_limit",
    min: 1,
    hint: "Empty for no limit.",
  });
  const bar = percentField("Lowest word test score", null, {
    name: "min_word_test_score",
    hint: "Those below it get no work.",
  });
  const parameter = idParameterField();
  const code = textField("Completion code", {
    name: "completion_code",
    hint: "Shown at the end, for them to give to the platform.",
  });
  const consent = longTextField("What they must agree to", null, { name: "consent", rows: 2 });
  const more = disclosure("More terms", role === "translator" && bar, row(parameter, code), consent);
  const read = () => ({
    role,
    price: price.read(),
    price_per_word: perWord.read(),
    seats: seats.read(),
    task_limit: tasks.read(),
    min_word_test_score: bar.read(),
    id_parameter: parameter.read(),
    completion_code: code.read(),
    consent: consent.read(),
  });
  return Object.assign(html("div", { class: "stacked" }, row(perWord, price), row(seats, tasks), more), { read });
}

/** @param {Workspace} workspace @param {Invitation} invitation @param {boolean} namesOrder */
function invitationItem(workspace, invitation, namesOrder) {
  const { id, role, status, order, joined, screened_out: screenedOut, expires_at: expiry } = invitation;
  const isLive = status === "active" || status === "full";
  const show = async () =>
    showAddresses([await workspace.api.send("post", "/invitations/{invitation}/address", { invitation: id }, {})]);
  const facts = [
    `${whole(joined)} joined${screenedOut ? `, ${whole(screenedOut)} screened out` : ""}`,
    workspace.prices(invitation),
    isLive && `until ${moment(expiry)}`,
  ];
  return html(
    "article",
    { class: "item stacked" },
    html(
      "h3",
      {},
      `For ${role}s `,
      badge(status === "full" ? "closed to newcomers" : status, status === "active" ? "good" : "plain"),
    ),
    hint(namesOrder && [order ? workspace.orderLink(order) : "Any order", " · "], facts.filter(Boolean).join(" · ")),
    isLive &&
      workspace.canWrite &&
      actions(
        button("Show the address", show, "small"),
        button(
          status === "full" ? "Open to newcomers" : "Close to newcomers",
          () => setSeats(workspace, id, status === "full" ? null : 0),
          "small",
        ),
        button("Revoke", () => revoke(workspace, id), "small"),
      ),
  );
}

/** @param {Workspace} workspace @param {string} invitation @param {0 | null} seats */
async function setSeats({ api, refresh }, invitation, seats) {
  await api.send("patch", "/invitations/{invitation}", { invitation }, { seats });
  await refresh(seats === 0 ? "No one else can join. Those who have can go on." : "Any number can join.");
}

/** @param {Workspace} workspace @param {string} invitation */
async function revoke({ api, refresh }, invitation) {
  const text = html(
    "p",
    {},
    "The address stops working for good, also for those who have joined. Their work and pay stay.",
  );
  const action = () => api.send("delete", "/invitations/{invitation}", { invitation });
  if (await ask("Revoke the invitation?", text, { label: "Revoke", action, isDangerous: true }))
    await refresh("Revoked.");
}
