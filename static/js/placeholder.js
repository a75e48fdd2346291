// The placeholder that stands in for a view while it loads, in a widget and on the site.

/** `.sizer` is the query container, and `--height` the reserved height. The text is part of embed.js, so it is terse. */
const PLACEHOLDER_CSS =
  ":host{display:block}:host([hidden]){display:none}" +
  ".sizer{all:initial;display:block;direction:ltr;visibility:inherit;container-type:inline-size;color-scheme:light dark}" +
  ":host([theme=light]) .sizer{color-scheme:light}:host([theme=dark]) .sizer{color-scheme:dark}" +
  "@media screen{" +
  ".placeholder{height:var(--height);display:flex;flex-direction:column;align-items:center;gap:1em;" +
  "box-shadow:inset 0 0 0 1px #8884;border-radius:10px;font-family:system-ui;" +
  "background:var(--bukva-paper,light-dark(#faf6ee,#1a1816));color:var(--bukva-ink,light-dark(#211d18,#eee7da))}" +
  '.placeholder::before{content:"Б";margin-top:2em;padding:0 .35em;border-radius:10px;font:700 2em/1.4 serif;' +
  "background:var(--bukva-accent,light-dark(#b0331c,#f29272));color:var(--bukva-paper,light-dark(#faf6ee,#1a1816))}" +
  '.placeholder::after{content:"";flex:1;width:70%;margin:1em;mask:linear-gradient(#000,#0000);' +
  "background:linear-gradient(#8884 70%,#0000 0) 0 0/100% 3em}" +
  ".placeholder p{display:none}}" +
  "@media(prefers-reduced-motion:no-preference){.placeholder::after{animation:pulse 1s infinite alternate}}" +
  "@keyframes pulse{to{opacity:.4}}";

/**
 * Returns the placeholder inside its `.sizer`, and the stylesheet that its root must adopt. A constructed stylesheet is
 * not subject to a Content Security Policy.
 * @param {import("./widget-size.js").HeightSteps} heightSteps the first also applies below its width
 * @param {boolean} isRussian
 */
export function createPlaceholder(heightSteps, isRussian) {
  const printNotice = document.createElement("p");
  printNotice.textContent = isRussian
    ? "Рисунок ещё загружается. Повторите печать через несколько секунд."
    : "This figure is still loading. Print again in a few seconds.";
  const placeholder = document.createElement("div");
  placeholder.className = "placeholder waiting";
  placeholder.role = "progressbar";
  placeholder.ariaLabel = isRussian ? "Загрузка…" : "Loading…";
  placeholder.append(placeholder.ariaLabel, printNotice);
  const sizer = document.createElement("div");
  sizer.className = "sizer";
  sizer.append(placeholder);
  // In em, since the views scale with the browser's default font size.
  const heightRules = heightSteps.map(
    ([width, height], index) => `@container(width>=${index && width / 16}em){.sizer>*{--height:${height / 16}em}}`,
  );
  const styles = new CSSStyleSheet();
  styles.replaceSync(PLACEHOLDER_CSS + heightRules.join(""));
  return { sizer, styles };
}
