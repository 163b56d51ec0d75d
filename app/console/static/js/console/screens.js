// The screens of a project, and the tabs that lead to them.

import { html } from "../dom.js";
import { Refusal } from "../http.js";
import { filesScreen } from "./screens/files.js";
import { instructionsScreen } from "./screens/instructions.js";
import { methodScreen } from "./screens/method.js";
import { newOrderScreen } from "./screens/new-order.js";
import { orderScreen } from "./screens/order.js";
import { ordersScreen } from "./screens/orders.js";
import { overviewScreen } from "./screens/overview.js";
import { paymentsScreen } from "./screens/payments.js";
import { invitationsScreen, peopleScreen } from "./screens/people.js";
import { personScreen } from "./screens/person.js";
import { queueScreen } from "./screens/queue.js";
import { settingsScreen } from "./screens/settings.js";
import { workScreen } from "./screens/work.js";
import { name } from "./ui/widgets.js";

/** @import { Place } from "./addresses.js" */
/** @import { Screen } from "./shell.js" */
/** @import { Workspace } from "./workspace.js" */

/** Each tab's sections. It leads to the first. */
const TABS = {
  Overview: [""],
  Files: ["files"],
  Instructions: ["instructions"],
  Orders: ["orders", "new-order"],
  Work: ["work"],
  People: ["translators", "graders", "invitations"],
  Queue: ["queue"],
  Payments: ["payments"],
  Method: ["method"],
  Settings: ["settings"],
};

/** @param {Workspace} workspace @param {Place} place @returns {Promise<Screen>} */
export function screenAt(workspace, { section, id, query }) {
  switch (section) {
    case "":
      return overviewScreen(workspace);
    case "files":
      return filesScreen(workspace);
    case "instructions":
      return instructionsScreen(workspace);
    case "orders":
      return id ? orderScreen(workspace, id) : ordersScreen(workspace);
    case "new-order":
      return workspace.canWrite ? newOrderScreen(workspace, query) : ordersScreen(workspace);
    case "work":
      return workScreen(workspace, query);
    case "translators":
    case "graders": {
      const role = section === "graders" ? "grader" : "translator";
      return id ? personScreen(workspace, role, id) : peopleScreen(workspace, role, query);
    }
    case "invitations":
      return invitationsScreen(workspace);
    case "queue":
      return queueScreen(workspace, query);
    case "payments":
      return paymentsScreen(workspace);
    case "method":
      return methodScreen(workspace);
    case "settings":
      return settingsScreen(workspace);
  }
  throw new Refusal("the console has no such page", 404);
}

/** @param {Workspace} workspace @param {Place} place */
export function tabsOf(workspace, { section }) {
  const tabs = Object.entries(TABS).map(([label, sections]) =>
    html("a", { href: workspace.href(sections[0]), "aria-current": sections.includes(section) && "page" }, label),
  );
  return [html("span", { class: "project", title: workspace.project.id }, name(workspace.project.id)), tabs];
}
