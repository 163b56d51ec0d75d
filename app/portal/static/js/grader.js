import { WorkPage } from "./work/page.js";

const page = new WorkPage("grader", { fluency: showStage, adequacy: showStage, acceptable: showStage });

page.resume();

function showStage(step, { form, source, translation }, leaving) {
  source?.append(step.source);
  translation.append(step.translation);
  const choices = form.elements.answer;
  form.onsubmit = () => page.send("answer", { ticket: step.ticket, [step.name]: JSON.parse(choices.value) });

  function chooseByKey(event) {
    if (event.altKey || event.ctrlKey || event.metaKey) return;
    const choice = [...choices].find((each) => each.getAttribute("aria-keyshortcuts") === event.key.toUpperCase());
    choice?.focus();
    choice?.click();
  }
  addEventListener("keydown", chooseByKey, { signal: leaving });
}
