// The lesson for a whole room: large type, and one step at a time.

function wakeProjector() {
  const form = document.querySelector(".class-options form");
  if (!form) return;
  form.closest("details").hidden = false;
  form.elements.seed.value = classSeed ?? "";
  form.onsubmit = (event) => {
    event.preventDefault();
    const seed = form.elements.seed.value;
    location.href = `?${[event.submitter?.name === "projector" && "projector", seed && `seed=${+seed}`].filter(Boolean).join("&")}`;
  };
  for (const label of document.querySelectorAll(".seed")) {
    label.hidden = classSeed === null;
    label.querySelector("b").textContent = classSeed;
  }
  if (options.has("projector")) project();
}

// A step is a text, with the panel that it brings in if both fit on the screen. A bare heading joins what follows.
function stepsOfPage() {
  const blocks = [...document.querySelectorAll("main > :is(.prose, .cell:has(.output))")];
  for (const block of blocks) block.classList.add("present");
  const height = (step) => step.reduce((sum, block) => sum + block.getBoundingClientRect().height, 0);
  const steps = [];
  for (const block of blocks) {
    const last = steps.at(-1);
    const isBare = last?.at(-1).matches(".prose:has(> :is(h1, h2, h3):last-child)");
    const bringsIn = last?.at(-1).matches(".prose") && block.matches(".cell");
    if (isBare || (bringsIn && height([...last, block]) < 0.86 * innerHeight)) last.push(block);
    else steps.push([block]);
  }
  return steps;
}

function project() {
  const fit = () => (document.querySelector("main").style.zoom = Math.max(1, Math.min(innerWidth / 1028, innerHeight / 580)));
  addEventListener("resize", fit);
  fit();
  document.body.classList.add("projector");
  const steps = stepsOfPage();
  const bar = document.querySelector(".stage");
  const [back, onward, reveal, leave] = bar.querySelectorAll("button");
  const keys = () => steps[at].flatMap((block) => [...block.querySelectorAll("details.answers")]);
  let at = 0;

  function go(wanted) {
    for (const answers of keys()) answers.open = false;
    at = Math.min(Math.max(wanted, 0), steps.length - 1);
    steps.forEach((blocks, place) => blocks.forEach((block) => block.classList.toggle("present", place === at)));
    const section = steps.slice(0, at + 1).flat().map((block) => block.querySelector("h1, h2")).findLast(Boolean);
    bar.querySelector("[role=status]").textContent = `${at + 1} / ${steps.length} · ${section?.textContent ?? ""}`;
    [back.disabled, onward.disabled, reveal.hidden] = [at === 0, at === steps.length - 1, !keys().length];
    history.replaceState(null, "", `#step-${at + 1}`);
    scrollTo(0, 0);
  }
  back.onclick = () => go(at - 1);
  onward.onclick = () => go(at + 1);
  reveal.onclick = () => keys().forEach((answers) => (answers.open = !answers.open) && answers.scrollIntoView({ block: "nearest" }));
  leave.onclick = () => (location.href = classSeed === null ? "?" : `?seed=${classSeed}`);
  addEventListener("keydown", (event) => {
    // A presenter's remote sends the page keys, which work from inside a field too.
    const button = { PageUp: back, PageDown: onward }[event.key]
      ?? (!event.target.matches("input, select, textarea") && { ArrowLeft: back, ArrowRight: onward, r: reveal, Escape: leave }[event.key]);
    if (!button || event.ctrlKey || event.altKey || event.metaKey) return;
    event.preventDefault();
    button.click();
  });
  bar.hidden = false;
  go(+location.hash.match(/^#step-(\d+)$/)?.[1] - 1 || 0);
}
