import { t } from "../text/index.js";

/** A request that failed. The status is 0 if nothing answered. */
export class Refusal extends Error {
  /**
   * @param {number} status
   * @param {string} message
   */
  constructor(status, message) {
    super(message);
    this.status = status;
  }
}

/**
 * Sends a POST, or without a body a GET, and throws what Solr or the server says is wrong.
 * @param {string} url
 * @param {URLSearchParams | Blob | object} [body] any other object is sent as JSON
 */
export async function request(url, body) {
  const content =
    body === undefined || body instanceof URLSearchParams || body instanceof Blob
      ? body
      : new Blob([JSON.stringify(body)], { type: "application/json" });
  const response = await fetch(url, content && { method: "POST", body: content }).catch(() => {
    throw new Refusal(0, t.unreachable);
  });
  if (!response.ok) {
    const answer = await response.json().catch(() => ({}));
    const said = answer.error?.msg?.replace(/^([\w.]+(Error|Exception): )+/, "");
    throw new Refusal(response.status, said ?? `HTTP ${response.status} ${response.statusText}`);
  }
  return response;
}

/**
 * @param {Parameters<typeof request>} args
 * @returns {Promise<any>}
 */
export const requestJson = async (...args) => (await request(...args)).json();
