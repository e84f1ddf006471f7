// Python, started in a worker. The text of worker.js stands before this as WORKER.

async function inflate(base64) {
  let bytes = Uint8Array.fromBase64?.(base64);
  if (!bytes) {
    const text = atob(base64);
    bytes = new Uint8Array(text.length);
    for (let at = 0; at < text.length; at++) bytes[at] = text.charCodeAt(at);
  }
  return new Response(new Blob([bytes]).stream().pipeThrough(new DecompressionStream("gzip"))).arrayBuffer();
}

// One request at a time, in order, so that a slider's later positions can replace those still waiting.
function startPython(runtime, module, onFailure, onReady) {
  // From file://, Chromium refuses a module worker at a blob: address.
  const worker = new Worker(`data:text/javascript,${encodeURIComponent(`${inflate}\n${WORKER}`)}`, { type: "module" });
  const queue = [];
  const next = () => queue.length && worker.postMessage({ request: JSON.stringify(queue[0].request) });
  worker.onerror = ({ message }) => onFailure(message ?? "");
  worker.onmessage = ({ data }) => {
    if (data.fatal) return onFailure(data.error);
    if (data.ready) return onReady?.();
    if ("bar" in data) return queue[0].view.showProgress(data.bar);
    const { view } = queue.shift();
    next();
    if (data.error) view.fail(data.error);
    else view.update(JSON.parse(data.reply));
  };
  worker.postMessage({ runtime, module });
  return {
    isIdle: () => !queue.length,
    stop: () => worker.terminate(),
    ask(view, request) {
      const last = queue.length > 1 && queue.at(-1);
      const isMove = ({ settings, action }) => settings && !action;
      if (last && last.view === view && isMove(last.request) && isMove(request)) {
        Object.assign(last.request.settings, request.settings);
      } else if (queue.push({ view, request }) === 1) next();
    },
  };
}
