// The exported page: it wakes each still panel. board.js, and worker.js as the text WORKER, stand before this.

async function inflate(base64) {
  let bytes = Uint8Array.fromBase64?.(base64);
  if (!bytes) {
    const text = atob(base64);
    bytes = new Uint8Array(text.length);
    for (let at = 0; at < text.length; at++) bytes[at] = text.charCodeAt(at);
  }
  return new Response(new Blob([bytes]).stream().pipeThrough(new DecompressionStream("gzip"))).arrayBuffer();
}

function typeset(element) {
  for (const formula of self.katex ? element.querySelectorAll(".lu-tex:not(:has(.katex))") : []) {
    const options = { displayMode: formula.matches(".lu-display"), throwOnError: false, strict: false };
    katex.render(formula.textContent.slice(2, -2), formula, options);
  }
}

// One request at a time, in order, so that a slider's later positions can replace those still waiting.
function startPython(source, runtime, onFailure) {
  // From file://, Chromium refuses a module worker at a blob: address.
  const worker = new Worker(`data:text/javascript,${encodeURIComponent(`${inflate}\n${source}`)}`, { type: "module" });
  const queue = [];
  const next = () => queue.length && worker.postMessage({ request: JSON.stringify(queue[0].request) });
  worker.onerror = ({ message }) => onFailure(message ?? "");
  worker.onmessage = ({ data }) => {
    if (data.fatal) return onFailure(data.error);
    if ("bar" in data) return queue[0].view.showProgress(data.bar);
    const { view } = queue.shift();
    next();
    if (data.error) view.fail(data.error);
    else view.update(JSON.parse(data.reply));
  };
  worker.postMessage({ runtime, module: "ludomath.hosts.page" });
  return (view, request) => {
    const last = queue.length > 1 && queue.at(-1);
    const isMove = ({ settings, action }) => settings && !action;
    if (last && last.view === view && isMove(last.request) && isMove(request)) {
      Object.assign(last.request.settings, request.settings);
    } else if (queue.push({ view, request }) === 1) next();
  };
}

function makeView(root, { wiring, stops }, send) {
  const board = root.querySelector(".lu-board");
  const { draw, control, showProgress } = attachBoard({ root, board, wiring, send, typeset });
  const inputs = wiring.map(({ name }) => control(name).querySelector("input, select"));
  const numbers = new Intl.NumberFormat(root.lang, { maximumFractionDigits: 9, useGrouping: "min2" });

  const read = (input) => (input.type === "text" ? input.value : input.type === "checkbox" ? +input.checked : +input.value);
  function write(place, setting) {
    const input = inputs[place];
    const { scale } = wiring[place];
    if (input.type === "checkbox") input.checked = setting;
    else if (input.value !== String(setting)) input.value = setting;
    if (scale) input.ariaValueText = input.nextSibling.value = numbers.format(scale[0] + setting * scale[1]);
  }

  inputs.forEach((input, place) => {
    let before = read(input);
    if (stops) for (const option of input.options ?? []) option.disabled = !stops[place].includes(+option.value);
    if (wiring[place].submit) return;
    input.addEventListener("input", () => {
      const wanted = read(input);
      // Where frames were thinned, go to the nearest one; an arrow key goes on to the next.
      const onward = stops?.[place].filter((stop) => Math.abs(wanted - before) !== 1 || (stop - before) * (wanted - before) > 0);
      before = onward?.reduce((a, b) => (Math.abs(b - wanted) < Math.abs(a - wanted) ? b : a), onward[0] ?? before) ?? wanted;
      write(place, before);
      send({ [wiring[place].name]: before });
    });
  });

  return {
    showProgress,
    settings: () => inputs.map(read),
    update({ picture, controls = {} }) {
      wiring.forEach(({ name }, place) => {
        const { labels, scale, setting, hidden, disabled } = controls[name] ?? {};
        const chosen = inputs[place].selectedIndex;
        if (labels) inputs[place].replaceChildren(...labels.map((label, at) => new Option(label, at, false, at === chosen)));
        const position = read(inputs[place]);
        if (scale) inputs[place].max = (wiring[place].scale = scale)[2];
        if (scale || setting !== undefined) write(place, setting ?? position);
        if (hidden !== undefined) control(name).hidden = hidden;
        if (disabled !== undefined) inputs[place].disabled = disabled;
      });
      showProgress("");
      draw(picture);
      root.querySelector(".lu-frame").disabled = false;
      root.dataset.ready = "";
    },
    fail(message) {
      showProgress(Object.assign(document.createElement("p"), { className: "lu-note lu-refusal", role: "alert", textContent: message }).outerHTML);
    },
  };
}

async function wakePanels({ panels, words }) {
  const status = document.querySelector(".status");
  const fail = (why) => Object.assign(status, { hidden: false, className: "status failed", textContent: `${words.failed} ${why}` });
  try {
    const packed = JSON.parse(new TextDecoder().decode(await inflate(panels)));
    let waiting = packed.filter(({ parcel }) => parcel).length;
    let ask;
    if (waiting) {
      Object.assign(status, { hidden: false, textContent: words.starting });
      if (document.readyState === "loading") await new Promise((go) => addEventListener("DOMContentLoaded", go));
      if (self.ludomathRuntime) ask = startPython(WORKER, self.ludomathRuntime, fail);
      else fail(words.missing);
      delete self.ludomathRuntime;
    }
    packed.forEach((item, panel) => {
      const root = document.querySelector(`[data-panel="${panel}"] > .ludomath-panel`);
      if (item.frames) {
        const show = () => {
          const frame = view.settings().reduce((at, setting, place) => at * item.stops[place].length + Math.max(item.stops[place].indexOf(setting), 0), 0);
          view.update({ picture: item.frames[frame] });
        };
        const view = makeView(root, item, show);
        show();
      } else if (item.parcel && ask) {
        const view = makeView(root, item, (settings, action) => ask(view, { panel, settings, action }));
        view.showProgress(words.starting);
        const opened = (show) => (reply) => {
          show(reply);
          if (--waiting === 0) status.hidden = true;
        };
        ask({ ...view, update: opened(view.update), fail: opened(view.fail) }, { panel, parcel: item.parcel });
      }
    });
  } catch (error) {
    fail(error.message);
  }
}
