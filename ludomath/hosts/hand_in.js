// "Hand in my work", at the foot of every page. classroom/handed_in.py reads what this writes.

// The id of this browser's record, and the name under which it was last handed in.
const owner = (() => {
  const ITEM = "ludomath-owner";

  function read() {
    try {
      const { version, id, name } = JSON.parse(shelf.get(ITEM));
      if (version === 1 && /^[0-9a-f]{16}$/.test(id) && typeof name === "string") return { id, name };
    } catch {} // a damaged item is as good as none
    return null;
  }

  function sign(name) {
    const digits = Array.from(crypto.getRandomValues(new Uint8Array(16)), (byte) => (byte % 16).toString(16));
    const id = read()?.id ?? digits.join("");
    shelf.set(ITEM, JSON.stringify({ version: 1, id, name }));
    return id;
  }

  function forget() {
    shelf.set(ITEM, "");
    document.querySelector(".hand-in form")?.reset();
  }

  return { lastName: () => read()?.name ?? "", sign, forget };
})();

function wakeHandIn({ words }) {
  const box = document.querySelector(".hand-in");
  if (!box || options.has("projector")) return;
  const [form, field, refusal, saved, shown] = box.querySelectorAll("form, input, [role=alert], .saved, .shown");
  const link = saved.querySelector("a");
  const copy = shown.querySelector("[data-copy]");
  const copyLabel = copy.textContent;

  // A file or a code that lacks the latest work, or has another name, is never offered.
  function clear() {
    for (const part of [refusal, saved, shown]) part.hidden = true;
  }

  function refuse(why) {
    refusal.textContent = why;
    refusal.hidden = false;
  }

  function save(name, code) {
    link.download = `${`ludomath ${name}`.replace(/[^\p{L}\p{N}]+/gu, "-").replace(/-$/, "")}.txt`;
    link.textContent = link.download;
    link.href = `data:text/plain;base64,${btoa(`${code}\n`)}`;
    saved.hidden = false;
    link.click();
  }

  function show(code) {
    shown.querySelector("code").textContent = code;
    copy.textContent = copyLabel;
    shown.hidden = false;
    copy.scrollIntoView({ block: "nearest" });
  }

  async function onSubmit(event) {
    event.preventDefault();
    clear();
    const name = field.value.replace(/\s+/g, " ").replace(/\p{C}/gu, "").trim();
    const entries = Object.fromEntries(stored.all());
    if (!name) return refuse(words.noName);
    if (!Object.keys(entries).length) return refuse(words.noWork);
    const handedIn = { handed_in: 1, name, id: owner.sign(name), seed: classSeed, time: Date.now(), entries };
    const code = await progressCode.pack("LH1", handedIn);
    if (!code) refuse(words.tooMuch);
    else if (event.submitter?.name === "code") show(code);
    else save(name, code);
  }

  form.onsubmit = onSubmit;
  field.oninput = clear;
  copy.onclick = copyCode;
  box.ontoggle = () => {
    field.value = owner.lastName();
    clear();
    if (box.open) field.focus();
  };
  stored.watch(clear);
  box.hidden = false;
}
