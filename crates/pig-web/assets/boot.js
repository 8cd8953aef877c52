// Starts the module that is inside this page. The rest is Rust.
"use strict";

const text = (id) => document.getElementById(id).textContent;

/** The apology shows once it has a cause. A panic writes its own, which is the better one. */
function showTrouble(cause) {
  document.getElementById("cause").textContent ||= String(cause);
}

/** Gives a function that makes a worker, which has the module too and answers each message in turn. */
function spawner(module) {
  const loop = `onmessage = ({ data: module }) => {
    wasm_bindgen.initSync({ module });
    onmessage = ({ data: job }) => postMessage(wasm_bindgen.answer(job));
  };`;
  const source = URL.createObjectURL(new Blob([text("bindings"), "\n", loop], { type: "text/javascript" }));
  return () => {
    const worker = new Worker(source);
    worker.postMessage(module);
    return worker;
  };
}

/** Only a host has the files that let the page be installed, and work offline. */
function offerInstallation() {
  for (const [rel, href] of [["manifest", "manifest.json"], ["apple-touch-icon", "icon.png"]]) {
    document.head.append(Object.assign(document.createElement("link"), { rel, href }));
  }
  navigator.serviceWorker?.register("offline.js").catch(() => {});
}

async function boot() {
  const binary = atob(text("module"));
  const bytes = new Uint8Array(binary.length);
  for (let index = 0; index < bytes.length; index++) bytes[index] = binary.charCodeAt(index);
  const unpacked = new Blob([bytes]).stream().pipeThrough(new DecompressionStream("gzip"));
  const module = await WebAssembly.compile(await new Response(unpacked).arrayBuffer());
  await wasm_bindgen({ module_or_path: module });
  wasm_bindgen.start(spawner(module));
  if (location.protocol.startsWith("http")) offerInstallation();
}

// Errors of a browser's own additions to the page are no fault of the game.
const isOurs = (error) => error instanceof WebAssembly.RuntimeError || /wasm/.test(error?.stack);
addEventListener("error", ({ error }) => isOurs(error) && showTrouble(error));
addEventListener("unhandledrejection", ({ reason }) => isOurs(reason) && showTrouble(reason));
if (!isTooOld) boot().catch(showTrouble);
