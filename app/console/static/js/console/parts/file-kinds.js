/** What an upload can hold: the fields whose columns can be named, and a line of help. */
export const KINDS = {
  document: {
    label: "A document to translate",
    fields: [],
    help: "PO, XLIFF, SRT, Markdown, JSON or plain text. It comes back in the same form.",
  },
  sentences: {
    label: "A table of sentences",
    fields: ["id", "text", "reference", "domain"],
    help: "CSV, TSV, Excel or JSON Lines, with the sentences in a column text. A column id is optional.",
  },
  "machine-translations": {
    label: "An engine's output",
    fields: ["sentence", "text"],
    help: "It exposes those who paste machine translation, and is never delivered. Download the sentences, put the engine's translations in the column text, and upload that.",
  },
  translators: {
    label: "A table of translators",
    fields: ["id", "price", "price_per_word"],
    help: "With the column id, and any prices in the currency's smallest unit.",
  },
  graders: {
    label: "A table of graders",
    fields: ["id", "price"],
    help: "With the column id, and any price in the currency's smallest unit.",
  },
  translations: {
    label: "A table of translations",
    fields: ["translator", "sentence", "source", "text", "acceptable"],
    help: "With the columns translator, sentence and text. For a crowd platform's results, name its columns below.",
  },
  grades: {
    label: "A table of grades",
    fields: ["translator", "sentence", "source", "grader", "acceptable", "score"],
    help: "With the columns translator and sentence, and acceptable or score.",
  },
  clicks: {
    label: "A table of unknown words",
    fields: ["translator", "sentence", "source", "unknown"],
    help: "With the columns translator, sentence and unknown.",
  },
  "label-studio": {
    label: "A Label Studio export",
    fields: ["text", "translation", "unknown"],
    help: "The whole export, as JSON.",
  },
};
