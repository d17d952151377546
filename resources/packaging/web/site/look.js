// The page's language and theme. This runs before the first paint, so that the
// loading page already looks as the player has chosen.
const look = (() => {
  const night = matchMedia("(prefers-color-scheme: dark)");
  const known = (tag) => /^(ko|en)(?![a-z])/i.exec(tag)?.[1].toLowerCase();
  const stored = storedSettings();
  let theme;

  function storedSettings() {
    try {
      return JSON.parse(localStorage["madang/settings.json"]).data ?? {};
    } catch {
      return {}; // none yet; of a damaged file or blocked storage the program tells
    }
  }

  function paint() {
    const root = document.documentElement;
    const system = night.matches ? "dark" : "light";
    root.dataset.theme = ["light", "dark"].includes(theme) ? theme : system;
    document.querySelector("meta[name=theme-color]").content = getComputedStyle(root).getPropertyValue("--background");
  }

  // An empty language is the system's.
  function follow(settings) {
    document.documentElement.lang = settings.language || known(navigator.language) || "en";
    theme = settings.theme;
    paint();
  }

  const addressLanguage = known(stored.language) ? undefined : known(new URLSearchParams(location.search).get("lang"));
  follow({ language: addressLanguage ?? known(stored.language), theme: stored.theme });
  night.addEventListener("change", paint);
  return { addressLanguage, follow };
})();
