// What a learner has done, in the browser's own storage. docs/formats.md describes the entries and the code.

const options = new URLSearchParams(location.search);

const stored = (() => {
  const PREFIX = "ludomath-1:";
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
  function all() {
    const kept = storage((items) => Object.entries(items).filter(([key]) => key.startsWith(PREFIX))) ?? [];
    return new Map([...kept.map(([key, entry]) => [key.slice(PREFIX.length), entry]), ...visit].filter(([, entry]) => entry));
  }
  function set(key, entry) {
    visit.set(key, entry);
    storage((items) => {
      entry ? items.setItem(PREFIX + key, entry) : items.removeItem(PREFIX + key);
      visit.delete(key);
    });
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

  storage((items) => (items.setItem("ludomath", ""), items.removeItem("ludomath")));
  return { all, set, code, read, get: (key) => all().get(key), isKept: () => isKept };
})();
