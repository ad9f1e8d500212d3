/** @import { Frame, Progress } from "./types.js" */

const GONE = "gol-neo4j serve is not answering";
const RECONNECT_MS = 1000;

/** A failure that is not the request's fault, so that it is worth making again. */
export class Unavailable extends Error {}

/**
 * A refusal becomes an error with the server's words.
 * @param {string} path
 * @param {RequestInit} [options]
 */
export async function send(path, options) {
  const response = await fetch(`api/${path}`, options).catch(() => {
    throw new Unavailable(GONE);
  });
  if (response.ok) return response;
  const isJSON = response.headers.get("Content-Type") === "application/json";
  const message = isJSON ? (await response.json()).error : await response.text();
  throw response.status >= 500 ? new Unavailable(message) : new Error(message);
}

/**
 * A GET or, with a body, a POST.
 * @param {object | undefined} body
 * @param {AbortSignal | undefined} signal
 * @param {string} accept
 * @returns {RequestInit}
 */
function optionsFor(body, signal, accept) {
  if (!body) return { signal, headers: { Accept: accept } };
  return { signal, method: "POST", headers: { Accept: accept, "Content-Type": "application/json" }, body: JSON.stringify(body) };
}

/**
 * @template T
 * @param {string} path
 * @param {object} [body]
 * @param {AbortSignal} [signal]
 * @returns {Promise<T>}
 */
export async function request(path, body, signal) {
  return (await send(path, optionsFor(body, signal, "application/json"))).json();
}

/**
 * Like request, for long work. The server sends lines of progress before its answer.
 * @template T
 * @param {string} path
 * @param {object | undefined} body
 * @param {AbortSignal} signal
 * @param {(progress: Progress) => void} onProgress
 * @returns {Promise<T>}
 */
export async function requestWithProgress(path, body, signal, onProgress) {
  const response = await send(path, optionsFor(body, signal, "application/x-ndjson"));
  const reader = /** @type {ReadableStream} */ (response.body).pipeThrough(new TextDecoderStream()).getReader();
  let unread = "";
  for (;;) {
    const { value } = await reader.read().catch(() => ({ value: undefined }));
    if (value === undefined) throw new Error(GONE);
    const lines = (unread + value).split("\n");
    unread = lines.pop() ?? "";
    for (const line of lines) {
      const { progress, answer, error } = JSON.parse(line);
      if (error) throw new Error(error);
      if (answer) return answer;
      onProgress(progress);
    }
  }
}

/** @param {string} board */
export const boardPath = (board) => `boards/${encodeURIComponent(board)}`;

/** A board's frames and this tab's actions, over a socket that reconnects whenever it drops. */
export class Channel {
  #closed = new AbortController();
  /** @type {WebSocket | undefined} */
  #socket;
  /** @type {((error: string) => void)[]} how to settle each action sent on this socket */
  #sent = [];

  /**
   * @param {string} board
   * @param {(frame: Frame) => void} onFrame
   * @param {(message: string) => void} onLost
   */
  constructor(board, onFrame, onLost) {
    const url = new URL(`api/${boardPath(board)}/frames`, location.href);
    url.protocol = url.protocol.replace("http", "ws");
    const { signal } = this.#closed;
    const connect = () => {
      if (signal.aborted) return;
      this.#socket = new WebSocket(url);
      this.#socket.addEventListener("message", (event) => {
        const message = JSON.parse(event.data);
        if ("action" in message) this.#sent[message.action - 1](message.error);
        else onFrame(message);
      }, { signal });
      this.#socket.addEventListener("close", () => {
        for (const settle of this.#sent.splice(0)) settle(GONE);
        onLost(GONE);
        setTimeout(connect, RECONNECT_MS);
      }, { signal });
    };
    connect();
  }

  /**
   * Sends an action now or never.
   * @param {object} action
   * @returns {Promise<string>} why it was not done, or nothing
   */
  act(action) {
    if (this.#socket?.readyState !== WebSocket.OPEN) return Promise.resolve(`that was not done: ${GONE}`);
    this.#socket.send(JSON.stringify(action));
    return new Promise((resolve) => this.#sent.push(resolve));
  }

  close() {
    const socket = this.#socket;
    this.#closed.abort();
    for (const settle of this.#sent.splice(0)) settle("");
    if (socket?.readyState === WebSocket.CONNECTING) socket.addEventListener("open", () => socket.close());
    else socket?.close();
  }
}
