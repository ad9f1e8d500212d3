/** @import { Frame } from "./types.js" */

const GONE = "gol-neo4j serve is not answering";
const RECONNECT_MS = 1000;

/**
 * Sends a GET or, with a body, a POST. A refusal becomes an error with the server's words.
 * @template T
 * @param {string} path
 * @param {object} [body]
 * @returns {Promise<T>}
 */
export async function request(path, body) {
  const options = body && { method: "POST", headers: { "Content-Type": "application/json" }, body: JSON.stringify(body) };
  const response = await fetch(`api/${path}`, options).catch(() => {
    throw new Error(GONE);
  });
  if (response.ok) return response.json();
  const isJSON = response.headers.get("Content-Type") === "application/json";
  throw new Error(isJSON ? (await response.json()).error : await response.text());
}

/** @param {string} board */
export const boardPath = (board) => `boards/${encodeURIComponent(board)}`;

/**
 * Receives a board's frames, reconnecting whenever the connection drops.
 * @param {string} board
 * @param {(frame: Frame) => void} onFrame
 * @param {(message: string) => void} onLost
 * @returns {() => void} stops it
 */
export function subscribe(board, onFrame, onLost) {
  const url = new URL(`api/${boardPath(board)}/frames`, location.href);
  url.protocol = url.protocol.replace("http", "ws");
  const stopped = new AbortController();
  const { signal } = stopped;
  /** @type {WebSocket} */
  let socket;
  const connect = () => {
    if (signal.aborted) return;
    socket = new WebSocket(url);
    socket.addEventListener("message", (event) => onFrame(JSON.parse(event.data)), { signal });
    socket.addEventListener("close", () => {
      onLost(`${GONE}; trying again`);
      setTimeout(connect, RECONNECT_MS);
    }, { signal });
  };
  connect();
  return () => {
    stopped.abort();
    if (socket.readyState === WebSocket.CONNECTING) socket.addEventListener("open", () => socket.close());
    else socket.close();
  };
}
