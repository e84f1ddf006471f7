// The exported page: it wakes each still panel. board.js, python.js, stored.js and editor.js stand before this.

const classSeed = /^\d{1,9}$/.test(options.get("seed")) ? +options.get("seed") : null;

function typeset(element) {
  for (const formula of self.katex ? element.querySelectorAll(".lu-tex:not(:has(.katex))") : []) {
    const options = { displayMode: formula.matches(".lu-display"), throwOnError: false, strict: false };
    katex.render(formula.textContent.slice(2, -2), formula, options);
    if (options.displayMode) formula.tabIndex = 0; // on a phone it may scroll, which the keyboard must reach
  }
}

function makeView(root, { wiring, stops }, send) {
  const board = root.querySelector(".lu-board");
  const { draw, control, showProgress } = attachBoard({ root, board, wiring, send, typeset });
  const inputs = wiring.map(({ name }) => control(name).querySelector("input, select, textarea"));
  const numbers = new Intl.NumberFormat(root.lang, { maximumFractionDigits: 9, useGrouping: "min2" });

  const read = (input) => (input.type.startsWith("text") ? input.value : input.type === "checkbox" ? +input.checked : +input.value);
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

// The panel answers a click first, and says what to store once nothing else is waiting.
function wakeParcel(root, item, { panel, key, python, words, onOpen }) {
  const ignore = () => {};
  const store = {
    update(entry) {
      stored.set(key, entry);
      dispatchEvent(new Event("ludomath-stored"));
      if (python.isIdle()) delete root.dataset.unstored;
    },
    fail: ignore,
    showProgress: ignore,
  };
  const storeWhenIdle = () => (python.isIdle() ? python.ask(store, { panel, store: true }) : (timer = setTimeout(storeWhenIdle, 100)));
  let timer;
  const view = makeView(root, item, (settings, action) => {
    if (key) root.dataset.unstored = "";
    python.ask(player, { panel, settings, action });
  });
  const player = {
    ...view,
    update(reply) {
      view.update(reply);
      clearTimeout(timer);
      if (key) storeWhenIdle();
    },
  };
  const opened = (show) => (reply) => {
    show(reply);
    onOpen();
  };
  const entry = key && stored.get(key);
  view.showProgress(words.starting);
  python.ask(
    { ...view, update: opened(view.update), fail: opened(view.fail) },
    { panel, parcel: item.parcel, seed: classSeed, action: entry ? `recall:${entry.slice(1)}` : null },
  );
}

function wakeFrames(root, item) {
  const show = () => {
    const frame = view.settings().reduce((at, setting, place) => at * item.stops[place].length + Math.max(item.stops[place].indexOf(setting), 0), 0);
    view.update({ picture: item.frames[frame] });
  };
  const view = makeView(root, item, show);
  show();
}

async function wakePanels({ page, panels, live, words }) {
  const status = document.querySelector(".status");
  const fail = (why) => Object.assign(status, { hidden: false, className: "status failed", textContent: `${words.failed} ${why}` });
  try {
    const packed = JSON.parse(new TextDecoder().decode(await inflate(panels)));
    let waiting = packed.filter(({ parcel }) => parcel).length;
    if (waiting) Object.assign(status, { hidden: false, textContent: words.starting });
    if (live && document.readyState === "loading") await new Promise((go) => addEventListener("DOMContentLoaded", go));
    const runtime = self.ludomathRuntime;
    delete self.ludomathRuntime;
    if (live && !runtime) fail(words.missing);
    const python = runtime && waiting && startPython(runtime, "ludomath.hosts.page", fail);
    const onOpen = () => --waiting || (status.hidden = true);
    packed.forEach((item, panel) => {
      const root = document.querySelector(`[data-panel="${panel}"] > .ludomath-panel`);
      // A game under the class's seed is another game, and leaves the learner's own as it was.
      const key = item.key && `${page}/${item.key}${item.dealt && classSeed !== null ? `@${classSeed}` : ""}`;
      if (item.frames) wakeFrames(root, item);
      else if (item.parcel && python) wakeParcel(root, item, { panel, key, python, words, onOpen });
    });
    for (const cell of runtime ? document.querySelectorAll("[data-imports]") : []) {
      wakeEditor(cell, { runtime, words, key: `${page}/${cell.dataset.key}` });
    }
  } catch (error) {
    fail(error.message);
  }
}
