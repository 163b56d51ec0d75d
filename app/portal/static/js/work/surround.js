// What stands around the screen: progress, earnings, the person's id and the choice of language.

import { byId, byTag } from "../dom.js";
import { _ } from "./wording.js";

/** @import { View } from "portal" */

export function offerLanguages() {
  const choice = byTag(document, "select", "#language");
  choice.onchange = () => {
    const address = new URL(location.href);
    address.searchParams.set("lang", choice.value);
    location.replace(address);
  };
}

/** @param {View} view */
export function showProgress({ tasks_done: done, task_limit: limit, earned, person }) {
  const [tally, earnings, id] = ["tally", "earned", "person"].map(byId);
  tally.textContent = limit ? _("%(done)s of %(limit)s done", { done, limit }) : _("%(done)s done", { done });
  Object.assign(byTag(document, "progress"), { hidden: !limit, max: limit ?? 1, value: done });
  earnings.textContent = earned ? _("Earned: %(amount)s", { amount: earned }) : "";
  id.hidden = false;
  byTag(id, "bdi").textContent = person;
}
