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
  function settle(text) {
    if (!page) return refresh().then(() => (message.textContent = text));
    history.replaceState(null, "", location.pathname + location.search + stored.carried());
    location.reload();
  }

  box.querySelector("form").onsubmit = async (event) => {
    event.preventDefault();
    const entries = await stored.read(field.value);
    if (!Array.isArray(entries)) return (message.textContent = words[entries]);
    // What is finished here stays finished.
    const here = stored.all();
    for (const [key, entry] of entries) if (entry[0] === "1" || here.get(key)?.[0] !== "1") stored.set(key, entry);
    field.value = "";
    settle(words.loaded);
  };
  box.querySelector("[data-action=forget]").onclick = () => {
    if (!confirm(page ? words.forgetPage : words.forgetAll)) return;
    stored.forget(page ? `${page}/` : "");
    settle(words.forgotten);
  };
  // Only the site has a link home, and only its pages know what to do with the work that a link carries.
  for (const link of document.querySelectorAll("body:has(a.brand) a[href$='.html']:not([href*=':'], [href^='/'])")) {
    link.onclick = link.onauxclick = () => void (link.hash = stored.carried());
  }
  box.ontoggle = refresh;
  for (const type of ["storage", "pageshow", "ludomath-stored"]) addEventListener(type, refresh);
  box.hidden = false;
  refresh();
}
