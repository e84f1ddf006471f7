// A cell that the learner can change and run. Its Python is not the panels', so stopping it loses nothing.

function wakeEditor(cell, { runtime, words, key }) {
  const original = cell.querySelector(".code").textContent.trimEnd();
  const tools = cell.querySelector(".editor");
  const field = tools.querySelector("textarea");
  const [run, stop, restore] = tools.querySelectorAll("button");
  const note = tools.querySelector("[role=status]");
  const result = cell.querySelector(".result");
  let python;

  function write(text) {
    if (text !== undefined) field.value = text;
    field.rows = field.value.split("\n").length + 1;
    restore.disabled = field.value === original;
  }
  const keep = () => stored.set(key, field.value === original ? "" : `0${field.value}`);
  function rest(message) {
    const hadFocus = document.activeElement === stop;
    [run.disabled, stop.disabled, note.textContent] = [false, true, message];
    if (hadFocus) run.focus();
  }
  function end(message) {
    python?.stop();
    python = null;
    rest(message);
  }
  const view = {
    showProgress: (bar) => (note.innerHTML = bar),
    update({ picture }) {
      result.innerHTML = picture;
      typeset(result);
      rest("");
    },
    fail: end,
  };

  run.onclick = () => {
    const hadFocus = document.activeElement === run;
    [run.disabled, stop.disabled, note.textContent] = [true, false, python ? words.running : words.startingPython];
    if (hadFocus) stop.focus();
    result.replaceChildren();
    python ??= startPython(runtime, "ludomath.hosts.editor", end, () => (note.textContent = words.running));
    python.ask(view, { code: field.value, imports: JSON.parse(cell.dataset.imports), language: document.documentElement.lang });
  };
  stop.onclick = () => end(words.stopped);
  restore.onclick = () => {
    write(original);
    keep();
    field.focus();
  };
  field.oninput = () => {
    write();
    keep();
  };
  field.onkeydown = (event) => {
    if (event.key !== "Enter") return;
    event.preventDefault();
    if (event.shiftKey || event.ctrlKey || event.metaKey) return run.click();
    const line = field.value.slice(0, field.selectionStart).split("\n").at(-1);
    // Unlike setting the value, this can be undone.
    document.execCommand("insertText", false, `\n${line.match(/^ */)[0]}${line.trimEnd().endsWith(":") ? "    " : ""}`);
  };
  write(stored.get(key)?.slice(1) ?? original);
  cell.querySelector(".code").hidden = true;
  tools.hidden = false;
}
