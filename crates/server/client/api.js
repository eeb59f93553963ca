// Requests to the server. Addresses are relative, so that the page works under any path.

/** The server's clock less this device's, in milliseconds. */
let skew = 0;

/** The server's time, in seconds since 1970. */
export const serverTime = () => (Date.now() + skew) / 1000;

/**
 * @param {string} path
 * @param {RequestInit} [options]
 * @returns {Promise<any>}
 */
async function request(path, options) {
  const response = await fetch(`api/${path}`, options).catch(() => {
    throw new Error('the server cannot be reached');
  });
  skew = Date.parse(response.headers.get('date') ?? '') - Date.now() || 0;
  const answer = await response.json().catch(() => null);
  if (response.ok && answer) return answer;
  throw new Error(answer?.error ?? `the server answered with status ${response.status}`);
}

/** @param {string} [token] @returns {Record<string, string>} */
const bearer = (token) => (token ? { authorization: `Bearer ${token}` } : {});

/** @param {string} path @param {string} [token] */
export const get = (path, token) => request(path, { headers: bearer(token) });

/** @param {string} path @param {object} [body] @param {string} [token] @param {AbortSignal} [signal] */
export function post(path, body = {}, token, signal) {
  const sent = body instanceof Blob ? body : JSON.stringify(body);
  return request(path, { method: 'POST', body: sent, headers: bearer(token), signal });
}
