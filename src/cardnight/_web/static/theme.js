// A classic script, so that the theme applies before the first paint.
{
  const dark = matchMedia("(prefers-color-scheme: dark)");
  const apply = () => {
    let chosen = "";
    try {
      chosen = JSON.parse(localStorage.getItem("cardnight") ?? "{}").theme;
    } catch {
      // Without storage, follow the system.
    }
    document.documentElement.dataset.theme = chosen || (dark.matches ? "dark" : "light");
  };
  apply();
  dark.addEventListener("change", apply);
  addEventListener("prefs", apply);
}
