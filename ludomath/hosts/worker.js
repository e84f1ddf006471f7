// Python in a worker. Everything that it loads is posted to it: it makes no request.

const HOME = "https://ludomath.invalid/";
let answer;

async function start(runtime) {
  const [loader, engine, wasm, stdlib, lock, packages] = await Promise.all(
    ["pyodide.mjs", "pyodide.asm.mjs", "pyodide.asm.wasm", "python_stdlib.zip", "pyodide-lock.json", "packages.tar"].map(
      (name) => inflate(runtime[name]),
    ),
  );
  const files = { "pyodide.asm.wasm": wasm, "python_stdlib.zip": stdlib, "pyodide-lock.json": lock };
  self.fetch = async (url) => {
    const name = String(url).slice(HOME.length);
    if (!(name in files)) throw new Error(`This page is offline: ${url}`);
    return new Response(files[name], { headers: { "Content-Type": "application/wasm" } });
  };
  const load = (source) => import(URL.createObjectURL(new Blob([source], { type: "text/javascript" })));
  const [{ loadPyodide }, { default: createPyodideModule }] = await Promise.all([load(loader), load(engine)]);
  const python = await loadPyodide({ indexURL: HOME, createPyodideModule, env: { LUDOMATH_CACHE: "/cache" } });
  python.unpackArchive(packages, "tar", { extractDir: "/" });
  python.runPython("import sys; sys.path.append('/packages')");
  return python;
}

self.onmessage = async ({ data }) => {
  answer ??= start(data.runtime).then((python) => python.pyimport(data.module).answer);
  try {
    const respond = await answer;
    postMessage(data.request ? { reply: respond(data.request, (bar) => postMessage({ bar })) } : { ready: true });
  } catch (error) {
    postMessage({ error: String(error.message ?? error).trim().split("\n").at(-1), fatal: !data.request });
  }
};
