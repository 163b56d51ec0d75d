// An invitation's page. Someone who has joined goes straight on to their own link.

import { html, replaceContent } from "./dom.js";
import { Memory } from "./memory.js";
import { WorkPage } from "./work/page.js";
import { _ } from "./work/wording.js";

/** @import { JoinedStep, Slots, WelcomeStep } from "portal" */

const token = location.pathname.split("/").at(-1) ?? "";
const parameters = Object.fromEntries(new URLSearchParams(location.search));
const arrival = { parameters, secret: browserSecret(new Memory("localStorage", token.split(".")[0])) };
const page = new WorkPage("newcomer", token, { welcome: showWelcome, joined: goToOwnPage });

page.resume(arrival);

/**
 * Where the address names nobody, this tells a browser that comes back, or that sends its request again.
 * @param {Memory} memory
 * @returns {string}
 */
function browserSecret(memory) {
  const bytes = crypto.getRandomValues(new Uint8Array(16));
  const secret = memory.recall("secret") ?? Array.from(bytes, (byte) => byte.toString(16).padStart(2, "0")).join("");
  memory.keep("secret", secret);
  return secret;
}

/** @param {WelcomeStep} step @param {Slots} slots */
function showWelcome(step, { form, heading, terms, consent, consentText }) {
  heading.textContent =
    step.role === "grader" ? _("You are invited to grade translations") : _("You are invited to translate");
  const lines = [
    step.task_limit && _("Number of sentences: up to %(count)s.", { count: step.task_limit }),
    step.price && _("Pay for each sentence: %(amount)s.", { amount: step.price }),
    step.price_per_word && _("Pay for each word of the original: %(amount)s.", { amount: step.price_per_word }),
    step.has_bar && _("First there is a short word test, which you need to pass."),
  ];
  replaceContent(
    terms,
    lines.map((line) => (line ? html("li", {}, line) : null)),
  );
  if (step.consent) consentText.append(step.consent);
  else consent.remove();
  form.onsubmit = () => page.send("join", arrival);
}

/** @param {JoinedStep} step */
function goToOwnPage(step) {
  const address = new URL(`../${step.page}`, location.href);
  if (parameters.lang) address.searchParams.set("lang", parameters.lang);
  location.replace(address);
}
