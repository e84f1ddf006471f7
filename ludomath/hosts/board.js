// The clickable board, shared by Jupyter and the exported page.

// `send(settings, action)` reaches the panel, and `typeset(element)` sets its formulas.
function attachBoard({ root, board, wiring, send, typeset }) {
  const make = (className, role) => Object.assign(document.createElement("div"), { className, role });
  const progress = make("lu-progress");
  const announcer = make("lu-unseen", "status");
  board.before(progress);
  board.after(announcer);
  board.tabIndex = -1;
  board.style.outline = "none";

  const control = (name) => root.querySelector(`.lu-named-${CSS.escape(name)}`);
  const fields = wiring.filter(({ submit }) => submit);
  // A click carries what is typed, so that it cannot overtake the last keystroke.
  const act = (action) =>
    send(Object.fromEntries(fields.map(({ name }) => [name, control(name).querySelector("input, textarea").value])), action);

  board.addEventListener("click", ({ target }) => {
    const action = target.closest("[data-action]")?.dataset.action;
    if (action !== undefined) act(action);
  });
  // A file that is too large is not even read: its size is enough to refuse it.
  board.addEventListener("change", ({ target }) => {
    const file = target.dataset.upload && target.files[0];
    if (!file) return;
    const open = (content) => act(`${target.dataset.upload}:${file.size}:${content}`);
    if (file.size > target.dataset.largest) return open("");
    const reader = new FileReader();
    reader.onloadend = () => open(reader.result?.split(",")[1] ?? "");
    reader.readAsDataURL(file);
  });
  root.addEventListener("keydown", (event) => {
    const field = event.key === "Enter" && !event.target.matches("textarea") && fields.find(({ name }) => control(name).contains(event.target));
    if (field) act(field.submit);
  }, { capture: true }); // ipywidgets stops the key on its way up

  // A button that is replaced between press and release would lose its click, so redrawing waits.
  let pressed = false;
  let waiting = null;
  let releasing;
  function release() {
    pressed = false;
    if (waiting !== null) draw(waiting);
  }
  board.addEventListener("pointerdown", ({ button, target }) => {
    if (button !== 0 || !target.closest("[data-action]:enabled")) return;
    pressed = true;
    clearTimeout(releasing);
    const over = new AbortController();
    for (const type of ["pointerup", "pointercancel", "blur"]) {
      addEventListener(type, (event) => {
        if (type === "blur" && event.target !== window) return;
        over.abort();
        releasing = setTimeout(release); // the click comes first
      }, { signal: over.signal, capture: true });
    }
  });

  const steadiness = () => {
    const steady = board.querySelector(".lu-steady");
    return steady && `${board.offsetWidth} ${steady.dataset.phase}`;
  };
  let wasSteady = null;
  const announcements = () => [...board.querySelectorAll("[data-announce]")].map((each) => each.textContent);

  function draw(picture) {
    waiting = pressed ? picture : null;
    if (pressed) return;
    const focused = board.contains(document.activeElement) ? document.activeElement : null;
    const before = board.firstChild ? announcements() : null;
    // A steady picture never shrinks within one phase, so that the page does not jump as a slider moves.
    wasSteady ??= steadiness();
    board.style.minHeight = wasSteady ? `${board.getBoundingClientRect().height}px` : "";
    board.innerHTML = picture;
    if (wasSteady !== (wasSteady = steadiness())) board.style.minHeight = "";
    typeset(board);
    if (focused) {
      const twin = [...board.querySelectorAll("[data-action]:enabled")].find(
        (each) => each.dataset.action === focused.dataset.action,
      );
      (twin ?? board.querySelector("[data-focus]") ?? board).focus({ preventScroll: true });
    }
    if (before) announcer.textContent = announcements().filter((text) => !before.includes(text)).join(" ");
  }

  return { draw, control, showProgress: (bar) => (progress.innerHTML = bar) };
}
