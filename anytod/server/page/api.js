// Talks to the server, and turns each way in which that can fail into a plain sentence.

export class TokenError extends Error {}

// The token lasts as long as the tab, so that a reload does not ask for it again.
export const token = {
  get: () => sessionStorage.getItem("token") ?? "",
  set: (text) => sessionStorage.setItem("token", text.trim()),
};

export async function request(path, body, headers = {}) {
  if (/[^ -~]/.test(token.get())) throw new TokenError("That token is wrong.");
  const stopped = () => {
    throw new Error("The server does not answer. Is it still running?");
  };
  const response = await fetch(path, {
    method: body ? "POST" : "GET",
    headers: { "Content-Type": "application/json", Authorization: `Bearer ${token.get()}`, ...headers },
    body: body && JSON.stringify(body),
  }).catch(stopped);
  const answer = await response.json().catch(() => null);
  if (response.ok) return answer;
  const detail = answer?.detail ?? `the server answered with status ${response.status}`;
  if (response.status !== 401) throw new Error(asSentence(detail));
  if (detail.includes("--token")) throw new TokenError(asSentence(detail));
  throw new TokenError(token.get() ? "That token is wrong." : "Enter this server's token.");
}

// A first word with a slash is a path, and keeps its case.
function asSentence(text) {
  return text.replace(/^[a-z](?!\S*\/)/, (letter) => letter.toUpperCase()).replace(/[^.?]$/, "$&.");
}

// crypto.randomUUID needs HTTPS or localhost.
export function randomText(bytes) {
  const numbers = [...crypto.getRandomValues(new Uint8Array(bytes))];
  return numbers.map((number) => number.toString(16).padStart(2, "0")).join("");
}
