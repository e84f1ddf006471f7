// What a learner has done, in the browser's own storage. docs/formats.md describes the entries and the code.

const options = new URLSearchParams(location.search);

const stored = (() => {
  const PREFIX = "ludomath-1:";
  const WHEN = "ludomath-when:";
  const CARRIED = "#carried=";
  const LONGEST_CODE = 100_000;
  const LARGEST = 1_000_000;
  // On a projector, the last class's answers must neither show nor be replaced.
  const isShared = options.has("projector");
  const visit = new Map();
  let isKept = !isShared;

  function storage(use) {
    try {
      if (!isShared) return use(localStorage);
    } catch {
      isKept = false;
    }
  }
  function items(prefix) {
    const kept = storage(Object.entries) ?? [];
    return new Map([...kept, ...visit].filter(([name, value]) => value && name.startsWith(prefix)).map(([name, value]) => [name.slice(prefix.length), value]));
  }
  function write(name, value) {
    visit.set(name, value);
    storage((kept) => {
      value ? kept.setItem(name, value) : kept.removeItem(name);
      visit.delete(name);
    });
  }
  const all = () => items(PREFIX);
  function set(key, entry, time = Date.now()) {
    write(PREFIX + key, entry);
    write(WHEN + key, String(time));
  }
  // `start` is "" for the whole course, or a page's name and a slash.
  function forget(start, time = Date.now()) {
    const times = items(WHEN);
    for (const key of all().keys()) if (key.startsWith(start) && !(times.get(key) > time)) set(key, "", time);
    write(WHEN + start, String(time));
  }

  // Firefox gives each local file a storage of its own, and some browsers give none. There, the site's links
  // carry the work from page to page after their #, which is never sent anywhere, and the later change wins.
  const needsCarrying = () => !isShared && (!isKept || (location.protocol === "file:" && !navigator.userAgent.includes("Chrome")));
  function carried() {
    const entries = all();
    const changes = [...items(WHEN)].map(([key, time]) => [key, entries.get(key) ?? "", +time]);
    return needsCarrying() && changes.length ? `${CARRIED}${encodeURIComponent(JSON.stringify(changes))}` : "";
  }
  function receive(changes) {
    for (const [key, entry, time] of changes) {
      const times = items(WHEN);
      const isPage = key === "" || key.endsWith("/");
      if ([key, "", `${key.split("/")[0]}/`].some((each) => times.get(each) >= time && (each === key || !isPage))) continue;
      isPage ? forget(key, time) : set(key, String(entry), time);
    }
  }

  async function code() {
    const text = JSON.stringify([...all()].sort());
    const packed = await new Response(new Blob([text]).stream().pipeThrough(new CompressionStream("deflate"))).arrayBuffer();
    return `LP1:${btoa(Array.from(new Uint8Array(packed), (byte) => String.fromCharCode(byte)).join("")).replace(/=+$/, "")}`;
  }

  // The entries of a code, or the name of the words that refuse it.
  async function read(typed) {
    if (typed.length > LONGEST_CODE) return "tooLong";
    const [, version, body] = typed.replace(/[\s\u200b"'`“”«»]/g, "").match(/^LP([1-9]\d*):(.*)$/) ?? [];
    if (version !== "1") return version ? "newer" : "notACode";
    try {
      let size = 0;
      const capped = new TransformStream({ transform: (part, out) => ((size += part.length) > LARGEST ? out.error() : out.enqueue(part)) });
      const bytes = Uint8Array.from(atob(body), (sign) => sign.charCodeAt(0));
      const entries = await new Response(new Blob([bytes]).stream().pipeThrough(new DecompressionStream("deflate")).pipeThrough(capped)).json();
      return entries.every((pair) => Array.isArray(pair) && pair.length === 2 && pair.every((part) => typeof part === "string")) ? entries : "damaged";
    } catch {
      return "damaged";
    }
  }

  storage((kept) => (kept.setItem("ludomath", ""), kept.removeItem("ludomath")));
  if (location.hash.startsWith(CARRIED)) {
    try {
      receive(JSON.parse(decodeURIComponent(location.hash.slice(CARRIED.length))));
    } catch {} // an address that was cut brings nothing
    history.replaceState(null, "", location.pathname + location.search);
  }
  return { all, set, forget, carried, code, read, get: (key) => all().get(key), isKept: () => isKept };
})();
