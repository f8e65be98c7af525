import { language, t } from "./words/words.js";

/** @import {Job} from "./types.js" */

/** A refusal by the host, with a message for the user. */
class ApiError extends Error {
  /**
   * @param {string} message
   * @param {number} status 0 if the host did not answer
   * @param {string} [code]
   */
  constructor(message, status, code = "") {
    super(message);
    this.status = status;
    this.code = code;
  }
}

/**
 * @param {string} method
 * @param {string} path
 * @param {unknown} [body] a Blob is sent as it is, anything else as JSON
 */
export async function send(method, path, body) {
  const raw = body instanceof Blob;
  const response = await fetch(`/api/v1${path}`, {
    method,
    headers: { "Accept-Language": language(), "Content-Type": raw ? "application/octet-stream" : "application/json" },
    body: raw || body === undefined ? body : JSON.stringify(body),
  }).catch(() => {
    throw new ApiError(t("error.offline"), 0);
  });
  if (!response.ok) {
    const refusal = await response.json().catch(() => ({}));
    throw new ApiError(refusal.plain ?? t("error.status", { status: response.status }), response.status, refusal.code);
  }
  return response;
}

/**
 * @param {string} method
 * @param {string} path
 * @param {unknown} [body]
 * @returns {Promise<any>}
 */
export async function call(method, path, body) {
  const response = await send(method, path, body);
  return response.json().catch(() => {
    throw new ApiError(t("error.offline"), 0);
  });
}

/**
 * Starts a job and follows it to its end. The host holds each request for a moment, so the loop needs no pause.
 *
 * @template Result
 * @param {string} path
 * @param {object} request
 * @param {AbortSignal} signal cancels the job
 * @param {(job: Job<Result>) => void} onProgress
 * @returns {Promise<Job<Result>>}
 */
export async function runJob(path, request, signal, onProgress) {
  /** @type {Job<Result>} */
  let job = await call("POST", path, request);
  while (job.state === "running" && !signal.aborted) {
    onProgress(job);
    job = await call("GET", `/jobs/${job.id}`);
  }
  return job.state === "running" ? call("DELETE", `/jobs/${job.id}`) : job;
}

/**
 * @param {unknown} error
 * @param {string} code
 */
export function isRefusal(error, code) {
  return error instanceof ApiError && error.code === code;
}

/** @param {unknown} error */
export function isOffline(error) {
  return error instanceof ApiError && error.status === 0;
}

/** @param {unknown} error */
export function messageOf(error) {
  return error instanceof Error ? error.message : String(error);
}

/**
 * Hands a file that the host has sent to the browser, to be saved.
 *
 * @param {Response} response
 * @returns {Promise<string[]>} what the file lacks
 */
export async function saveResponse(response) {
  const link = document.createElement("a");
  link.href = URL.createObjectURL(await response.blob());
  link.download = /filename="(.*?)"/.exec(response.headers.get("Content-Disposition") ?? "")?.[1] ?? "trace";
  link.click();
  URL.revokeObjectURL(link.href);
  return response.headers.get("Whydoku-Warnings")?.split(",").map(decodeURIComponent) ?? [];
}
