import { html } from "../dom.js";
import { inLanguage } from "../language.js";
import { addressOf } from "./addresses.js";
import { counted } from "./ui/format.js";
import { link, name } from "./ui/widgets.js";

/** @import { KeyHolder, Person, Project } from "api" */
/** @import { Content } from "../dom.js" */
/** @import { Query } from "./addresses.js" */
/** @import { Api } from "./api.js" */

/** One project as one key sees it: what every screen is given. */
export class Workspace {
  /**
   * @param {Api} api
   * @param {Project} project
   * @param {KeyHolder["role"]} role
   * @param {(news?: string) => Promise<void>} refresh Loads the screen again, and then says what was done.
   */
  constructor(api, project, role, refresh) {
    this.api = api;
    this.project = project;
    this.canWrite = role !== "read";
    this.isAdmin = role === "admin";
    this.refresh = refresh;
  }

  /** @param {string | string[]} path @param {Query} [query] */
  href(path, query) {
    return addressOf([this.project.id, path].flat(), query);
  }

  /** @param {string | string[]} path @param {Query} [query] */
  go(path, query) {
    location.hash = this.href(path, query);
  }

  /** @param {Person["role"]} role @param {string} id */
  personLink(role, id) {
    return link(this.href([`${role}s`, id]), name(id));
  }

  /** @param {string} id */
  orderLink(id) {
    return link(this.href(["orders", id]), name(id));
  }

  /** @param {number} amount In the currency's smallest unit. */
  money(amount) {
    const { currency, currency_decimals: digits } = this.project;
    if (!currency) return counted(amount, "point");
    const shown = { minimumFractionDigits: digits, maximumFractionDigits: digits };
    return (amount / 10 ** digits).toLocaleString("en", { style: "currency", currency, ...shown });
  }

  /** @param {{ price: number, price_per_word: number }} prices */
  prices({ price, price_per_word: perWord }) {
    const parts = [price > 0 && `${this.money(price)} a sentence`, perWord > 0 && `${this.money(perWord)} a word`];
    return parts.filter(Boolean).join(" + ") || "unpaid";
  }

  /** @param {Content} text */
  inSource(text) {
    return html("p", { class: "text", ...inLanguage(this.project.source_language) }, text);
  }

  /** @param {Content} text */
  inTarget(text) {
    return html("p", { class: "text", ...inLanguage(this.project.target_language) }, text);
  }
}
