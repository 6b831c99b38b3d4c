// The dialog in which a designer corrects what a turn heard.

import { element } from "./turns.js";

const $ = (id) => document.getElementById(id);

// `save` and `answerAgain` get the labels. Only the last turn has `answerAgain`.
export function editLabels(bot, turn, { save, answerAgain }) {
  $("said").value = turn.utterance;
  $("test-name").value = $("labels-problem").textContent = $("saved").textContent = "";
  const values = Object.entries(bot.slots).map(([slot, listed]) => valueField(slot, listed, turn));
  const done = turn.off_topic ? ["off_topic"] : turn.user_actions;
  const actions = Object.entries(bot.user_actions).map(([name, title]) =>
    element("label", { title }, element("input", { type: "checkbox", name, checked: done.includes(name) }), ` ${name}`));
  $("heard").lastChild.replaceChildren(...values);
  $("actions").lastChild.replaceChildren(...actions);

  const untouched = JSON.stringify(labels());
  const reporting = (work) => async (event) => {
    event.preventDefault();
    $("labels-problem").textContent = $("saved").textContent = "";
    $("labels").inert = true;
    await work().catch((error) => ($("labels-problem").textContent = error.message));
    $("labels").inert = false;
  };
  // A turn that needs no correction is saved with its reply, as the turns before it are.
  const corrected = () => (JSON.stringify(labels()) === untouched ? null : labels());
  $("save-test").onclick = reporting(async () => {
    const saved = await save(corrected(), $("test-name").value);
    $("saved").textContent = `${saved}. To teach the model from it, run anytod train.`;
  });
  $("answer-again").hidden = !answerAgain;
  $("answer-again").onclick = reporting(async () => (await answerAgain(labels())) && $("labels").close());
  $("close").onclick = () => $("labels").close();
  $("labels").showModal();
}

function valueField(slot, listed, turn) {
  const input = element("input", { name: slot, autocomplete: "off" });
  input.value = Object.hasOwn(turn.heard, slot) ? turn.heard[slot] : "";
  const options = element("datalist", { id: `values-${slot}` }, ...listed.map((value) => element("option", { value })));
  input.setAttribute("list", options.id);
  return element("div", {}, element("label", { className: "row" }, slot, input), options);
}

function labels() {
  const given = [...$("heard").elements].map((input) => [input.name, input.value.trim()]);
  return {
    message: $("said").value,
    heard: Object.fromEntries(given.filter(([, value]) => value)),
    user_actions: [...$("actions").elements].filter((box) => box.checked).map((box) => box.name),
  };
}
