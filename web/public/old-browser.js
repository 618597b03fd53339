// Tells a browser that is too old for the game what it needs. Any browser must be able to run this,
// so it is ES3, and no part of the build.

(function () {
  // Between them, these are lacking in each browser older than those that package.json lists.
  function isNewEnough() {
    try {
      return (
        CSS.supports("container-type", "size") &&
        CSS.supports("overflow", "clip") &&
        CSS.supports("selector(:has(a))") &&
        "timeout" in AbortSignal &&
        "toSorted" in []
      );
    } catch (missing) {
      return false;
    }
  }

  var notice = document.getElementById("old-browser");
  if (isNewEnough()) {
    document.body.removeChild(notice);
    return;
  }
  // With nowhere to draw, the game does not start. The address stays, as it may be an invitation.
  document.body.removeChild(document.getElementById("app"));
  notice.removeAttribute("hidden");
  var styles = document.createElement("link");
  styles.rel = "stylesheet";
  styles.href = "/old-browser.css";
  document.getElementsByTagName("head")[0].appendChild(styles);
})();
