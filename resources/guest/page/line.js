// The line to the room: its stream of events, kept open, and requests.

// The room's comments come every 15 s. A stream is read by fetch, since an EventSource hides them.
const patience = { answer: 8_000, entry: 30_000, silence: 20_000 };
const retry = { first: 500, longest: 4_000 };

export const code = location.pathname.split("/").at(-1).toUpperCase();
// It is relative, so that a proxy may put the server under any path.
const address = `../api/rooms/${code}`;

const bearing = (token) => (token ? { Authorization: `Bearer ${token}` } : {});

// ask never throws. Its status is 0 if no answer came. Someone who has no token yet is waited for longer,
// since no stream can tell them what they asked for.
export async function ask(method, route, { body, token }) {
  const cut = new AbortController();
  const timer = setTimeout(() => cut.abort(), token ? patience.answer : patience.entry);
  try {
    const headers = { "Content-Type": "application/json", ...bearing(token) };
    const request = { method, headers, body: JSON.stringify(body), signal: cut.signal };
    const response = await fetch(`${address}/${route}`, request);
    return { status: response.status, [response.ok ? "answer" : "refusal"]: await response.json() };
  } catch {
    return { status: 0 };
  } finally {
    clearTimeout(timer);
  }
}

// A Line reports each room that it hears, and each break, with the status that came if any did.
export class Line {
  #listener;
  #cut;
  #timer;
  #delay = retry.first;

  constructor(listener) {
    this.#listener = listener;
  }

  close() {
    clearTimeout(this.#timer);
    this.#cut?.abort();
    this.#cut = undefined;
  }

  async open(token) {
    this.close();
    const cut = new AbortController();
    this.#cut = cut;
    const status = await this.#follow(token, cut).catch(() => 0);
    if (this.#cut !== cut) return;
    this.close();
    this.#timer = setTimeout(() => this.open(token), this.#delay);
    this.#delay = Math.min(2 * this.#delay, retry.longest);
    this.#listener.broken(status);
  }

  async #follow(token, cut) {
    this.#cutAfter(patience.answer, cut);
    const response = await fetch(`${address}/events`, { headers: bearing(token), signal: cut.signal });
    if (!response.ok) return response.status;
    const reader = response.body.pipeThrough(new TextDecoderStream()).getReader();
    for (let unfinished = ""; ; ) {
      const { done, value } = await reader.read();
      if (done || cut.signal.aborted) return 0;
      this.#cutAfter(patience.silence, cut);
      this.#delay = retry.first;
      const lines = (unfinished + value).split("\n");
      unfinished = lines.pop();
      for (const line of lines) {
        if (line.startsWith("data:")) this.#listener.heard(JSON.parse(line.slice("data:".length)));
      }
    }
  }

  #cutAfter(time, cut) {
    clearTimeout(this.#timer);
    this.#timer = setTimeout(() => cut.abort(), time);
  }
}
