// Times the moves and hints of a running workbench, as the page asks for them, while a long job runs.
//
//   WHYDOKU_HOME=$(mktemp -d) app/whydoku serve --no-open --port 8099 &
//   app/whydoku generate --count 10 --seed 1 --level random | node app/src/bench/latency.js http://127.0.0.1:8099

import { readFileSync } from "node:fs";

const times = new Map();
let measuring = true;

async function call(method, path, body) {
  const response = await fetch(`${process.argv[2]}/api/v1${path}`, { method, body: JSON.stringify(body) });
  if (!response.ok) {
    throw new Error(await response.text());
  }
  return response.json();
}

async function runJob(path, request) {
  let job = await call("POST", path, request);
  while (job.state === "running") {
    job = await call(measuring ? "GET" : "DELETE", `/jobs/${job.id}`);
  }
  return job;
}

function record(name, started) {
  times.set(name, [...(times.get(name) ?? []), performance.now() - started]);
}

async function play(givens) {
  const game = `/games/${(await call("POST", "/games", { position: { givens } })).id}`;
  for (;;) {
    const asked = performance.now();
    const job = await runJob(`${game}/analyses`, { kind: "hint" });
    if (!job.result.steps.length) {
      return call("DELETE", game);
    }
    const step = await call("GET", `/jobs/${job.id}/steps/1`);
    record(`hint, ${step.level}`, asked);
    const move = step.single ? { kind: "set", ...step.picture.placements[0] } : { kind: "steps", job: job.id, step: 1 };
    const moved = performance.now();
    await call("POST", `${game}/actions`, move);
    record("move", moved);
  }
}

async function keepBusy() {
  while (measuring) {
    await runJob("/puzzles", { size: 16, technique: "jellyfish" });
  }
}

const busy = keepBusy();
for (const givens of readFileSync(0, "utf8").trim().split("\n")) {
  await play(givens.trim());
}
measuring = false;
await busy;

const summary = (all) => {
  const at = (share) => Math.round(all.toSorted((a, b) => a - b)[Math.ceil(share * all.length) - 1]);
  return { count: all.length, "median ms": at(0.5), "95% ms": at(0.95), "most ms": at(1) };
};
console.table(Object.fromEntries([...times].map(([name, all]) => [name, summary(all)])));
