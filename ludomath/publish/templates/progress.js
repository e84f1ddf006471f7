// The box that carries the learner's progress away or forgets it, and the way back to the latest work.

// What a code brought, notebook by notebook.
function toldOfMerge(merge, page, words) {
  function titleOf(name) {
    if (name === page) return document.title;
    return document.querySelector(`a[data-page="${CSS.escape(name)}"]`)?.dataset.title ?? name;
  }
  const sentences = [];
  for (const part of ["loaded", "kept"]) {
    const counts = new Map();
    for (const key of merge[part].sort()) {
      const name = key.split("/")[0];
      counts.set(name, (counts.get(name) ?? 0) + 1);
    }
    const amount = (count) => (count === 1 ? words.oneActivity : words.activities.replace("{n}", count));
    const list = [...counts].map(([name, count]) => `${titleOf(name)} (${amount(count)})`).join(" · ");
    if (list) sentences.push(words[part].replace("{list}", () => list));
  }
  return sentences.join(" ") || words.nothingNew;
}

// The site's own links take along the class's seed and, where the pages share no storage, the work.
function wakeLinks() {
  if (!isInASite()) return;
  for (const link of document.querySelectorAll("a[href$='.html']:not([href*=':'], [href^='/'])")) {
    if (classSeed !== null) link.search = `?seed=${classSeed}`;
    for (const type of ["click", "auxclick"]) {
      link.addEventListener(type, () => {
        link.hash = stored.carried();
      });
    }
  }
}

// “Carry on where you stopped” opens a page at the panel or the code that was worked on last.
async function goToLatestWork(page, panels) {
  options.delete("resume");
  history.replaceState(null, "", `${location.pathname}?${options}`.replace(/\?$/, ""));
  const places = new Map();
  for (const cell of document.querySelectorAll(".cell[data-key]")) places.set(`${page}/${cell.dataset.key}`, cell);
  JSON.parse(new TextDecoder().decode(await inflate(panels))).forEach((item, panel) => {
    places.set(keyInRecord(page, item, item.key), document.querySelector(`[data-panel="${panel}"]`));
  });
  const latestFirst = [...stored.all()].sort(([, a], [, b]) => b.time - a.time);
  const latest = latestFirst.map(([key]) => places.get(key)).find(Boolean);
  await document.fonts.ready;
  latest?.scrollIntoView();
}

function wakeProgress({ page, panels, words }) {
  wakeLinks();
  if (options.has("resume")) goToLatestWork(page, panels);
  const box = document.querySelector(".progress");
  if (!box || options.has("projector")) return;
  const [shown, field, message] = box.querySelectorAll("code, input, [role=status]");
  const copy = box.querySelector("[data-copy]");
  const copyLabel = copy.textContent;

  async function refresh() {
    box.querySelector(".refused").hidden = shelf.isKept() || Boolean(self.ludomathPlatform);
    if (!box.open) return;
    const code = await progressCode.write(stored.all());
    shown.textContent = code ?? words.tooMuch;
    copy.hidden = !code;
    copy.textContent = copyLabel; // what was copied may be out of date
  }

  async function onLoad(event) {
    event.preventDefault();
    const { entries, refusal } = await progressCode.read(field.value);
    if (refusal) {
      message.textContent = words[refusal];
      return;
    }
    field.value = "";
    message.textContent = toldOfMerge(stored.merge(entries), page, words);
  }

  function onForget() {
    if (!confirm(page ? words.forgetPage : words.forgetAll)) return;
    stored.forget(page ? `${page}/` : "");
    if (!page || !isInASite()) owner.forget(); // whoever comes next is another pupil
    message.textContent = words.forgotten;
  }

  box.querySelector("form").onsubmit = onLoad;
  box.querySelector("[data-action=forget]").onclick = onForget;
  copy.onclick = copyCode;
  box.ontoggle = refresh;
  stored.watch(refresh);
  box.hidden = false;
  refresh();
}
