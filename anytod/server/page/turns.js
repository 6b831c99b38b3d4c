// Draws a conversation: the chat, and a card with the reasons for each reply.

const SURE = 0.8;

// Strings become text nodes, so nothing that a user typed is ever markup.
export function element(tag, properties, ...children) {
  const node = Object.assign(document.createElement(tag), properties);
  node.append(...children);
  return node;
}

export const button = (title, onclick) => element("button", { type: "button", onclick }, title);

function breakBefore(entry) {
  const text = entry.is_damaged ? "A damaged turn" : entry.starts_afresh ? "Started afresh" : "";
  return text ? [element("div", { className: "break" }, text)] : [];
}

// A pressed button shows as its title.
function wordsOf(entries, index) {
  const { utterance } = entries[index].turn;
  return entries[index - 1]?.turn?.buttons.find(({ payload }) => payload === utterance)?.title ?? utterance;
}

export function chat(entries, send) {
  const bubble = (className, text) => element("p", { className }, text);
  const lines = entries.flatMap((entry, index) => [
    ...breakBefore(entry),
    ...(entry.turn ? [bubble("user", wordsOf(entries, index)), bubble("bot", entry.turn.text)] : []),
  ]);
  const offered = (entries.at(-1)?.turn?.buttons ?? []).map(({ title, payload }) => button(title, () => send(payload)));
  return [...lines, element("div", { className: "buttons" }, ...offered)];
}

export function cards(entries, { correct, undo }) {
  return entries.flatMap((entry, index) => {
    if (!entry.turn) return breakBefore(entry);
    const before = (!entry.starts_afresh && entries[index - 1]?.turn?.state) || {};
    const isLast = index === entries.length - 1;
    const jobs = [button("Correct or save", () => correct(entry, isLast))];
    if (isLast) jobs.push(button("Undo", () => undo(entry)));
    return [...breakBefore(entry), card(wordsOf(entries, index), entry.turn, before, jobs)];
  });
}

function card(words, turn, before, jobs) {
  const facts = Object.entries(rowsOf(turn, before)).flatMap(([name, chips]) => [
    element("dt", {}, name),
    element("dd", {}, ...(chips.length ? chips : ["–"])),
  ]);
  const timing = element("small", {}, `${Math.round(1000 * turn.seconds)} ms`);
  const parts = [element("h2", {}, timing, words), element("dl", {}, ...facts), element("footer", {}, ...jobs)];
  return element("article", { className: turn.outcome }, ...parts);
}

function rowsOf(turn, before) {
  const chip = (text, className = "") => element("code", { className }, text);
  const percent = (name, share) => `${name} ${Math.round(100 * share)}%`;
  const ifAny = (name, chips) => (chips.length ? { [name]: chips } : {});
  const stateChip = ([slot, value]) => {
    const kind = !Object.hasOwn(turn.state, slot) ? "cleared" : before[slot] === value ? "" : "changed";
    return chip(`${slot} = ${value}`, kind);
  };
  const actionChip = (name) => {
    if (!Object.hasOwn(turn.probabilities, name)) return chip(name);
    const share = turn.probabilities[name];
    return share < SURE ? chip(`${percent(name, share)}, unsure`, "unsure") : chip(percent(name, share));
  };
  const doubted = Object.entries(turn.doubted).filter(([, share]) => share >= 1 - SURE);
  return {
    State: Object.entries({ ...before, ...turn.heard, ...turn.state }).map(stateChip),
    "User actions": (turn.off_topic ? ["off_topic"] : turn.user_actions).map(actionChip),
    ...ifAny("Doubted", doubted.map(([name, share]) => chip(percent(name, share), "unsure"))),
    ...ifAny("Open goals", turn.goals.map((name) => chip(name))),
    Recommended: turn.recommended.map((name) => chip(name)),
    Selected: turn.selected.map((name) => chip(name)),
    ...ifAny("Called", turn.called.map((name) => chip(name))),
    ...ifAny("Rejected", turn.rejections.map((message) => chip(message, "bad"))),
    ...ifAny("Failed", failuresOf(turn).map((text) => chip(text, "bad"))),
  };
}

function failuresOf(turn) {
  const calls = turn.failed.join(", ");
  const causes = [
    [turn.outcome === "unknown", `The call of ${calls} has not ended, so its outcome is unknown.`],
    [turn.outcome === "failed", `${calls ? `The call of ${calls}` : "The program"} failed. The server's log has the cause.`],
    [!turn.tracking_read || !turn.selection_read, "An answer of the model could not be read."],
    [turn.truncated, "The model saw only part of what was said."],
  ];
  return causes.filter(([applies]) => applies).map(([, text]) => text);
}
