// node runtime_replays.mjs frostline.mjs FILE...
//
// Plays each replay through the WebAssembly library, and compares every hash.

import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { pathToFileURL } from "node:url";

const [modulePath, ...files] = process.argv.slice(2);
const library = await (await import(pathToFileURL(modulePath))).default();
const reply = library._malloc(4);
const handle = library._malloc(4);

/** Passes strings as UTF-8, and gives the reply. */
function call(name, ...values) {
  const passed = values.map((v) => (typeof v === "string" ? library.stringToNewUTF8(v) : v));
  const status = library[`_frostline_${name}`](...passed, reply);
  passed.filter((_, index) => typeof values[index] === "string").forEach((p) => library._free(p));
  const text = library.UTF8ToString(library.getValue(reply, "*"));
  library._frostline_free(library.getValue(reply, "*"));
  assert.equal(status, 0, text);
  return JSON.parse(text);
}

function make(name, ...values) {
  call(name, ...values, handle);
  return library.getValue(handle, "*");
}

assert.ok(files.length > 0);
for (const file of files) {
  const [header, ...lines] = readFileSync(file, "utf8").trim().split("\n").map((l) => JSON.parse(l));
  const design = JSON.stringify(header.project);
  const project = make("project_load", design, library.lengthBytesUTF8(design));
  const run = make("run_start", project, JSON.stringify({ seed: header.seed, options: header.options }));
  library._frostline_project_free(project);
  assert.equal(call("run_hash", run), header.hash);
  const commands = lines.filter((line) => line.hash);
  for (const command of commands) {
    call("run_apply", run, JSON.stringify(command));
    assert.equal(call("run_hash", run), command.hash);
  }
  assert.throws(() => call("run_apply", run, "{"), /bad_syntax/);
  library._frostline_run_free(run);
  console.log(`${file}: ${commands.length} commands`);
}
