// A panel of the exported page on the screen: its native inputs, and its board.

// A single file has no link home, and no other page.
const isInASite = () => Boolean(document.querySelector("a.brand"));

// A picture names a lesson, and only the site has a page for it. Such a link carries what the site's own do.
function linkLessons(element) {
  if (!isInASite()) return;
  for (const link of element.querySelectorAll("a[data-lesson]")) {
    link.href = `${link.dataset.lesson}.html${location.search}`;
    if (link.dataset.skill) link.search = `?skill=${link.dataset.skill}`;
    link.onclick = link.onauxclick = () => {
      link.hash = stored.carried();
    };
  }
}

function typeset(element) {
  if (!self.katex) return;
  for (const formula of element.querySelectorAll(".lu-tex")) {
    if (formula.querySelector(".katex")) continue;
    const displayMode = formula.matches(".lu-display");
    katex.render(formula.textContent.slice(2, -2), formula, { displayMode, throwOnError: false, strict: false });
    if (displayMode) formula.tabIndex = 0; // on a phone it may scroll, which the keyboard must reach
  }
}

// One control. Its setting is a text or a position. `stops` are the positions for which there is a frame.
function makeInput({ label, wire, stops, language, onChange }) {
  const input = label.querySelector("input, select, textarea");
  const numbers = new Intl.NumberFormat(language, { maximumFractionDigits: 9, useGrouping: "min2" });
  let scale = wire.scale;
  let lastSetting = read();

  function read() {
    if (input.type.startsWith("text")) return input.value;
    if (input.type === "checkbox") return Number(input.checked);
    return Number(input.value);
  }

  function write(setting) {
    lastSetting = setting;
    if (input.type === "checkbox") input.checked = setting;
    else if (input.value !== String(setting)) input.value = setting;
    let reading = wire.readings?.[setting];
    if (scale) {
      const [low, step] = scale;
      reading = numbers.format(low + setting * step);
    }
    if (reading === undefined) return;
    input.setAttribute("aria-valuetext", reading);
    input.nextSibling.value = reading;
  }

  // Where frames were thinned, go to the nearest one; an arrow key goes on to the next.
  function nearestStop(wanted) {
    const move = wanted - lastSetting;
    let candidates = stops;
    if (Math.abs(move) === 1) candidates = stops.filter((stop) => (stop - lastSetting) * move > 0);
    const byDistance = [...candidates].sort((a, b) => Math.abs(a - wanted) - Math.abs(b - wanted));
    return byDistance[0] ?? lastSetting;
  }

  // What Python says has changed.
  function alter(altered) {
    const setting = altered.setting ?? read();
    if (altered.labels && input.options) {
      input.replaceChildren(...altered.labels.map((text, place) => new Option(text, place)));
    }
    if (altered.scale) {
      scale = altered.scale;
      input.max = scale[2];
    }
    if ("setting" in altered || altered.labels || altered.scale) write(setting);
    if ("hidden" in altered) label.hidden = altered.hidden;
    if ("disabled" in altered) input.disabled = altered.disabled;
  }

  if (stops) {
    for (const option of input.options ?? []) option.disabled = !stops.includes(Number(option.value));
  }
  input.addEventListener("input", () => {
    let setting = read();
    if (stops) setting = nearestStop(setting);
    write(setting);
    onChange(setting);
  });
  return { read, write, alter };
}

function makeView(root, { wiring, stops }, send) {
  const board = root.querySelector(".lu-board");
  function finish(element) {
    typeset(element);
    linkLessons(element);
  }
  const { draw, control, showProgress } = attachBoard({ root, board, wiring, send, typeset: finish });
  const inputs = wiring.map((wire, place) =>
    makeInput({
      label: control(wire.name),
      wire,
      stops: stops?.[place],
      language: root.lang,
      onChange: (setting) => send({ [wire.name]: setting }),
    }),
  );

  function update({ picture, controls = {}, steps, fresh, late }) {
    wiring.forEach(({ name }, place) => inputs[place].alter(controls[name] ?? {}));
    showProgress("");
    draw(picture, { steps, fresh, late });
    root.querySelector(".lu-frame").disabled = false;
    root.dataset.ready = "";
  }

  function fail(message) {
    const note = Object.assign(document.createElement("p"), { className: "lu-note lu-refusal", textContent: message });
    note.setAttribute("role", "alert");
    showProgress(note.outerHTML);
  }

  return { inputs, update, fail, showProgress };
}
