// The reader's last choice, or else the system's. A browser may refuse storage.
function switchTheme() {
  const theme = document.documentElement.dataset.theme === "dark" ? "light" : "dark";
  document.documentElement.dataset.theme = theme;
  try { localStorage.setItem("ludomath-theme", theme); } catch {}
}
document.documentElement.dataset.theme = matchMedia("(prefers-color-scheme: dark)").matches ? "dark" : "light";
try { document.documentElement.dataset.theme = localStorage.getItem("ludomath-theme") ?? document.documentElement.dataset.theme; } catch {}
