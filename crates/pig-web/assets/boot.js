// Starts the module that is inside this page. The rest is Rust.
"use strict";

const text = (id) => document.getElementById(id).textContent;

/** The apology shows once it has a cause. A panic writes its own, which is the better one. */
function showTrouble(cause) {
  document.getElementById("cause").textContent ||= String(cause);
}

/** A worker that has the module too, and answers each message in turn. */
function spawn(module) {
  const loop = `onmessage = ({ data: module }) => {
    wasm_bindgen.initSync({ module });
    onmessage = ({ data: job }) => postMessage(wasm_bindgen.answer(job));
  };`;
  const source = new Blob([text("bindings"), "\n", loop], { type: "text/javascript" });
  const worker = new Worker(URL.createObjectURL(source));
  worker.postMessage(module);
  return worker;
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
  const module = await WebAssembly.compile(bytes);
  await wasm_bindgen({ module_or_path: module });
  wasm_bindgen.start(() => spawn(module));
  if (location.protocol.startsWith("http")) offerInstallation();
}

// Errors of a browser's own additions to the page are no fault of the game.
const isOurs = (error) => error instanceof WebAssembly.RuntimeError || /wasm/.test(error?.stack);
addEventListener("error", ({ error }) => isOurs(error) && showTrouble(error));
addEventListener("unhandledrejection", ({ reason }) => isOurs(reason) && showTrouble(reason));
boot().catch(showTrouble);
