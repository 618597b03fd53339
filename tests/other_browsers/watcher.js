// Runs first in the page under test. WebKit shows its console to no driver, so errors are noted
// here, in storage that outlasts a reload.
{
  const note = (error) => (sessionStorage.errors = `${sessionStorage.errors ?? ""}${error}\n`);
  const onError = ({ message, filename, target }) =>
    note(message ? `${message} in ${filename}` : `${target.outerHTML} did not load`);
  // WebKit may draw a server's answer straight after an observer's callback. It then says that the
  // new size will be reported a frame late, which harms nothing.
  const webKit = navigator.vendor.startsWith("Apple");
  const harmless = ({ message }) => webKit && message?.startsWith("ResizeObserver loop");
  addEventListener("error", (event) => harmless(event) || onError(event), { capture: true });
  addEventListener("unhandledrejection", ({ reason }) => note(reason));
  addEventListener("securitypolicyviolation", (breach) => note(breach.violatedDirective));
  console.error = (...parts) => note(parts.join(" "));

  // Neither the cards nor Quincy's remarks vary.
  crypto.getRandomValues = (zeros) => zeros;
  Math.random = () => 0.5;

  // A desktop's scroll bars take room, or clicks, that a phone's do not.
  const sheet = new CSSStyleSheet();
  sheet.replaceSync("* { scrollbar-width: none }");
  document.adoptedStyleSheets = [sheet];

  // WebKit can leave its driver unanswered until the page is next painted, so one pixel blinks.
  if (webKit) {
    const { style } = document.documentElement.appendChild(document.createElement("i"));
    Object.assign(style, { position: "fixed", top: 0, zIndex: 99, width: "1px", height: "1px" });
    setInterval(() => (style.background = style.background ? "" : "black"), 50);
  }
}
