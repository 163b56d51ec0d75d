// Runs a page: sends each reply, and shows the step that the server answers with. All three pages go through here.

import { byId, byTag } from "../dom.js";
import { Refusal } from "../http.js";
import { inLanguage, languageName } from "../language.js";
import { showBriefing } from "./briefing.js";
import { Connection, isBusy } from "./connection.js";
import { ignoreSecondPress } from "./double-press.js";
import { showEnding } from "./endings.js";
import { clearMessages, showAlert, showNotice, showUnsent } from "./messages.js";
import { enableShortcuts } from "./shortcuts.js";
import { offerLanguages, showProgress } from "./surround.js";
import { _ } from "./wording.js";

/** @import { Action, Answers, AnyView, Bodies, FindingsStep, Move, Role, Step, View } from "portal" */
/** @import { Screen, Screens, Slots } from "portal" */

/** The steps which say that what was typed for the last screen has not been stored. */
const LOSSES = ["closed", "withdrawn", "task_ended"];

const screen = byId("screen");

export const linkToken = location.hash.slice(1);
export const linkId = linkToken.split(".")[0];

// A pasted text may hold characters that cannot be stored, or that only one side takes for white space.
screen.addEventListener(
  "input",
  ({ target }) => {
    if (!(target instanceof HTMLTextAreaElement)) return;
    // biome-ignore lint/suspicious/noControlCharactersInRegex: they are what is to be removed
    const clean = target.value.replace(/[\0\x1c-\x1f\x85\p{Surrogate}]/gu, "");
    if (clean !== target.value) target.value = clean;
  },
  true,
);
enableShortcuts();
offerLanguages();
// Opening another link in this tab changes only the fragment, which loads nothing by itself.
addEventListener("hashchange", () => location.reload());

export class WorkPage {
  /** @type {View | undefined} */
  #view;
  #connection;
  /** @type {Screens} */
  #screens;
  #onEveryStep;
  #leaving = new AbortController();
  /** @type {() => string | undefined} */
  #typed = () => "";
  #edits = 0;

  /** @param {Role} role @param {string} token @param {Screens} screens @param {Screen} onEveryStep */
  constructor(role, token, screens, onEveryStep = () => {}) {
    this.#connection = new Connection(role, token || "none");
    this.#screens = { done: showEnding, no_work: showEnding, screened_out: showEnding, ...screens };
    this.#onEveryStep = onEveryStep;
    screen.addEventListener("input", () => this.#edits++);
  }

  /** The server's last answer that is on the screen. Only a translator's or grader's screens can rely on having one. */
  get view() {
    return /** @type {View} */ (this.#view);
  }

  /** Whose work this is, once the server has said so. */
  get owner() {
    return this.#view?.storage_key;
  }

  get isBusy() {
    return screen.ariaBusy === "true";
  }

  /** @param {Bodies["next"]} body */
  async resume(body = {}) {
    const step = await this.send("next", body);
    if (!screen.querySelector("h1")) this.#open("unreachable").resume.onclick = () => this.resume(body);
    return step;
  }

  /**
   * Resolves to the step that is then shown, or to nothing if the screen stays as it is.
   * @template {Move} Name
   * @param {Name} action
   * @param {Bodies[Name]} body
   * @param {(step: FindingsStep) => void} [onFindings] For the one step that has no screen of its own.
   * @returns {Promise<Step | undefined>}
   */
  async send(action, body, onFindings) {
    if (this.isBusy) return undefined;
    ignoreSecondPress();
    const edits = this.#edits;
    /** @type {AnyView} */
    let view;
    try {
      view = await this.ask(action, body);
    } catch (refusal) {
      if (!(refusal instanceof Refusal)) throw refusal;
      if (refusal.status === 404 && action !== "next") return this.#moveOnFromDeleted();
      if (refusal.status === 401 || refusal.status === 403) this.#open("closed").cause.append(refusal.message);
      else showAlert(refusal.message);
      return undefined;
    }
    if (view.step.name === "findings") onFindings?.(view.step);
    else if (this.#edits === edits) return this.#show(view);
    else {
      const notice = _("You made changes after you had pressed the button. Send again to save them.");
      showNotice(notice, _("Go on without the changes"), () => this.send(action, body, onFindings));
    }
    return undefined;
  }

  /**
   * Resolves to the server's answer, or rejects with its refusal. Meanwhile the screen takes typing, but no press.
   * @template {Action} Name
   * @param {Name} action
   * @param {Bodies[Name]} body
   * @returns {Promise<Answers[Name]>}
   */
  async ask(action, body) {
    screen.ariaBusy = "true";
    clearMessages();
    try {
      return await this.#connection.ask(action, body, (refusal) => showNotice(whyRetrying(refusal)));
    } finally {
      screen.ariaBusy = "false";
      clearMessages();
    }
  }

  /**
   * Resolves to the server's answer, or to nothing if there is none or the screen has changed. Work goes on meanwhile.
   * @template {Action} Name
   * @param {Name} action
   * @param {Bodies[Name]} body
   * @returns {Promise<Answers[Name] | undefined>}
   */
  async askInBackground(action, body) {
    const leaving = this.#leaving.signal;
    const answer = await this.#connection.askOnce(action, body).catch(() => undefined);
    return leaving.aborted || this.isBusy ? undefined : answer;
  }

  /**
   * `typed` returns what has been typed on this screen, which stays in sight if it cannot be stored. While `isAtRisk`
   * returns true, the browser asks before it leaves the page.
   * @param {() => string | undefined} typed
   */
  protect(typed, isAtRisk = () => false) {
    this.#typed = typed;
    addEventListener("beforeunload", (event) => isAtRisk() && event.preventDefault(), { signal: this.#leaving.signal });
  }

  async #moveOnFromDeleted() {
    const typed = this.#typed();
    if (await this.send("next", {})) {
      showUnsent(typed);
      showAlert(_("That task has been withdrawn."));
    }
    return undefined;
  }

  /** @param {AnyView} view */
  #show(view) {
    const { step } = view;
    if ("person" in view) {
      this.#view = view;
      showProgress(view);
    }
    const slots = this.#open(step.name);
    markLanguages(view);
    if (slots.resume) slots.resume.onclick = () => this.resume();
    if ("briefing" in step) showBriefing(step.briefing, slots, this.view);
    this.#onEveryStep(step, slots, this.#leaving.signal);
    const show = /** @type {Screen | undefined} */ (this.#screens[step.name]);
    show?.(step, slots, this.#leaving.signal);
    return step;
  }

  /** Returns the template's slots by name. @param {Step["name"] | "closed" | "unreachable"} name */
  #open(name) {
    if (name !== "unreachable") {
      showUnsent(LOSSES.includes(name) ? this.#typed() : null);
      this.#typed = () => "";
    }
    this.#leaving.abort();
    this.#leaving = new AbortController();
    screen.replaceChildren(byTag(document, "template", `#${name}`).content.cloneNode(true));
    const named = [...screen.querySelectorAll("[data-slot]")].map((slot) => [slot.getAttribute("data-slot"), slot]);
    /** @type {Slots} */
    const slots = { form: screen.querySelector("form"), ...Object.fromEntries(named) };
    slots.form?.addEventListener("submit", (event) => event.preventDefault());
    const heading = byTag(screen, "h1");
    heading.tabIndex = -1;
    // So that a screen reader finds the heading's text, which the screen's own function may have yet to write.
    queueMicrotask(() => screen.contains(document.activeElement) || heading.focus({ preventScroll: true }));
    scrollTo(0, 0);
    return slots;
  }
}

/** @param {Refusal} refusal */
function whyRetrying(refusal) {
  if (isBusy(refusal)) return _("The server is busy. This page keeps trying, so please leave it open.");
  return refusal.status === 429 ? refusal.message : _("The connection is slow. Trying again…");
}

/** @param {AnyView} view */
function markLanguages(view) {
  for (const [side, tag] of Object.entries({ source: view.source_language, target: view.target_language })) {
    for (const name of screen.querySelectorAll(`[data-language=${side}]`)) name.append(languageName(tag));
    for (const text of screen.querySelectorAll(`[data-lang=${side}]`)) {
      Object.assign(text, inLanguage(tag), { translate: false });
    }
  }
}
