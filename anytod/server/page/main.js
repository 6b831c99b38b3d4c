// The address's fragment names the conversation, so links, Back and reloading all work.

import { randomText, request, token, TokenError } from "./api.js";
import { editLabels } from "./labels.js";
import { button, cards, chat, element } from "./turns.js";

const $ = (id) => document.getElementById(id);
const TURNS_AT_ONCE = 200, SENDERS_AT_ONCE = 50, MOST_SENDERS = 1000, POLL_MS = 3000;

let bot, unanswered, latestRefresh, drawn;
let turnsWanted = TURNS_AT_ONCE, sendersWanted = SENDERS_AT_ONCE;

const linkTo = (sender) => `#${encodeURIComponent(sender)}`;
const newSender = () => `inspector-${randomText(6)}`;

function currentSender() {
  try {
    return decodeURIComponent(location.hash.slice(1));
  } catch {
    return location.hash.slice(1); // Someone typed a bare %.
  }
}

async function reporting(work) {
  $("problem").textContent = "";
  try {
    await work();
  } catch (error) {
    $("problem").textContent = error.message;
    if (error instanceof TokenError) $("token").parentElement.hidden = false;
  }
}

async function refresh() {
  const sender = currentSender(), thisRefresh = (latestRefresh = {});
  const answers = await Promise.all([
    request("inspector/bot"),
    request(`inspector/turns?${new URLSearchParams({ sender, count: turnsWanted })}`),
    request(`conversations?limit=${sendersWanted}`),
  ]);
  if (thisRefresh !== latestRefresh) return;
  // Drawing only what has changed keeps the reader's place and selection.
  const now = { turns: JSON.stringify(answers[1]), senders: JSON.stringify(answers[2]), last: answers[1].at(-1)?.id };
  bot = answers[0];
  $("bot-name").textContent = bot.name;
  if (now.turns !== drawn?.turns) drawTurns(answers[1], { scroll: now.last !== drawn?.last });
  if (now.senders !== drawn?.senders) drawSenders(answers[2]);
  drawn = now;
}

function drawTurns(entries, { scroll }) {
  const showEarlier = () => {
    turnsWanted += TURNS_AT_ONCE;
    reporting(refresh);
  };
  const earlier = entries.length === turnsWanted ? [button("Show earlier turns", showEarlier)] : [];
  $("chat").replaceChildren(...earlier, ...chat(entries, send));
  $("turns").replaceChildren(...cards(entries, { correct, undo: (entry) => reporting(() => undo(entry)) }));
  if (scroll) for (const pane of [$("chat"), $("turns")]) pane.scrollTop = pane.scrollHeight;
}

function drawSenders(senders) {
  $("conversations").replaceChildren(...senders.map(listed));
  $("more-conversations").hidden = senders.length < sendersWanted || sendersWanted >= MOST_SENDERS;
}

function listed({ sender_id: sender, latest_event_time: time }) {
  const when = new Date(1000 * time).toLocaleString([], { dateStyle: "medium", timeStyle: "short" });
  const properties = { href: linkTo(sender), ariaCurrent: sender === currentSender() ? "page" : null };
  return element("li", {}, element("a", properties, sender, element("small", {}, when)));
}

async function send(message) {
  if ($("message").readOnly) return;
  const sender = currentSender(), length = [...message].length;
  $("message").readOnly = true;
  await reporting(async () => {
    if (length > bot?.longest_message) {
      const [got, limit] = [length, bot.longest_message].map((number) => number.toLocaleString("en"));
      throw new Error(`The message has ${got} characters, and the limit is ${limit}.`);
    }
    // Sending again after a fault must not make a second turn.
    if (unanswered?.sender !== sender || unanswered.message !== message) {
      unanswered = { sender, message, key: randomText(16) };
    }
    await request("webhooks/rest/webhook", { sender, message }, { "Idempotency-Key": unanswered.key });
    unanswered = null;
    if ($("message").value === message) $("message").value = "";
    await refresh();
  });
  $("message").readOnly = false;
  $("message").focus();
}

// Returns whether the designer went through with it.
async function undo({ id, turn }, labels) {
  const calls = [...turn.called, ...turn.failed].join(", ");
  if (calls && !confirm(`This turn ran ${calls}. That stays done, and it may run again. Undo the turn?`)) return false;
  await request("inspector/undo", { sender: currentSender(), turn: id, labels });
  if (!labels) $("message").value ||= turn.utterance;
  await refresh();
  return true;
}

function correct(entry, isLast) {
  const save = (labels, name) => request("inspector/test", { sender: currentSender(), turn: entry.id, labels, name });
  editLabels(bot, entry.turn, { save, answerAgain: isLast && ((labels) => undo(entry, labels)) });
}

function openConversation() {
  if (!currentSender()) history.replaceState(null, "", linkTo(newSender()));
  $("sender").value = currentSender();
  document.title = `${currentSender()} - AnyTOD inspector`;
  $("labels").close();
  for (const pane of [$("chat"), $("turns")]) pane.replaceChildren();
  turnsWanted = TURNS_AT_ONCE;
  drawn = null;
  reporting(refresh);
}

$("say").onsubmit = (event) => {
  event.preventDefault();
  send($("message").value);
};
$("new").onclick = () => (location.hash = linkTo(newSender()));
$("sender").onchange = () => (location.hash = linkTo($("sender").value || newSender()));
$("token").onchange = () => (token.set($("token").value), reporting(refresh));
$("more-conversations").onclick = () => {
  sendersWanted += SENDERS_AT_ONCE;
  reporting(refresh);
};
// Messages from other clients appear by themselves. The designer's own next step reports any fault.
setInterval(() => drawn && !document.hidden && refresh().catch(() => {}), POLL_MS);
addEventListener("hashchange", openConversation);
openConversation();
