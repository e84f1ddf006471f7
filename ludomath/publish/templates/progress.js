// The learner's progress on the index, and the box that carries it away or forgets it.

function showProgress(words) {
  const entries = [...stored.all()];
  for (const card of document.querySelectorAll("a[data-page]")) {
    const own = entries.filter(([key]) => key.startsWith(`${card.dataset.page}/`));
    const questions = card.dataset.questions.split(" ").filter(Boolean);
    const done = questions.filter((name) => own.some(([key, entry]) => key === `${card.dataset.page}/${name}` && entry[0] === "1")).length;
    const line = card.querySelector(".done");
    line.hidden = !own.length;
    Object.assign(line.querySelector("progress"), { value: done, max: questions.length || 1, hidden: !questions.length });
    line.querySelector("span").textContent = questions.length ? `${done === questions.length ? "✓ " : ""}${done} / ${questions.length}` : words.begun;
  }
}

function wakeProgress({ page, words }) {
  const box = document.querySelector(".progress");
  if (!box || options.has("projector")) return;
  const [shown, field, message] = box.querySelectorAll("code, input, [role=status]");
  const refresh = async () => {
    showProgress(words);
    box.querySelector(".refused").hidden = stored.isKept();
    if (box.open) shown.textContent = await stored.code();
  };
  // A lesson's panels hold the earlier answers until it opens again.
  const settle = (text) => (page && stored.isKept() ? location.reload() : refresh().then(() => (message.textContent = text)));

  box.querySelector("form").onsubmit = async (event) => {
    event.preventDefault();
    const entries = await stored.read(field.value);
    if (!Array.isArray(entries)) return (message.textContent = words[entries]);
    // What is finished here stays finished.
    const here = stored.all();
    for (const [key, entry] of entries) if (entry[0] === "1" || here.get(key)?.[0] !== "1") stored.set(key, entry);
    field.value = "";
    settle(stored.isKept() ? words.loaded : words.notKept);
  };
  box.querySelector("[data-action=forget]").onclick = () => {
    if (!confirm(page ? words.forgetPage : words.forgetAll)) return;
    for (const key of stored.all().keys()) if (!page || key.startsWith(`${page}/`)) stored.set(key, "");
    settle(words.forgotten);
  };
  box.ontoggle = refresh;
  for (const type of ["storage", "pageshow", "ludomath-stored"]) addEventListener(type, refresh);
  box.hidden = false;
  refresh();
}
