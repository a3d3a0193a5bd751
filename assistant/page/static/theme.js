// A plain script, so that the theme is set before the first paint. A television seldom has a dark setting of its own.
{
  const system = matchMedia("(prefers-color-scheme: dark)");
  const root = document.documentElement;
  const apply = () => (root.dataset.theme = localStorage.theme ?? (system.matches ? "dark" : "light"));
  system.addEventListener("change", apply);
  addEventListener("switch-theme", () => {
    localStorage.theme = root.dataset.theme === "dark" ? "light" : "dark";
    if ((localStorage.theme === "dark") === system.matches) localStorage.removeItem("theme");
    apply();
  });
  apply();
}
