// ESLint rules that make the page's imports run one way.

/** The folders of src. Each may import only those after it. */
const LAYERS = ["app", "screens", "dialogs", "device", "table", "ui", "art", "player", "api"];

/** Matches a static, dynamic or type import, or a re-export, whose path fits the pattern. */
function importOf(pattern) {
  return `:matches(Literal.source[value=${pattern}], TemplateLiteral.source > [value.raw=${pattern}])`;
}

function restrictions(layer) {
  const upward = LAYERS.slice(0, LAYERS.indexOf(layer)).map((above) => ({
    selector: importOf(new RegExp(`^[./].*\\b${above}/`)),
    message: `${layer}/ may not import ${above}/. Imports run ${LAYERS.join(" → ")}.`,
  }));
  const network = {
    selector: `${importOf(/\/api\/(?!(protocol|transport)$)/)}, Identifier[name=/^(fetch|WebSocket)$/]`,
    message: "The table reaches its game only through the Transport that it is given.",
  };
  return layer === "table" ? [...upward, network] : upward;
}

const forbid = (files, list) => ({
  files,
  rules: { "no-restricted-syntax": [list.length ? "error" : "off", ...list] },
});

export default [
  forbid(
    ["src/*/**/*.{ts,svelte}"],
    [{ selector: "Program", message: "Add this folder to tools/layers.js." }],
  ),
  ...LAYERS.map((layer) => forbid([`src/${layer}/**/*.{ts,svelte}`], restrictions(layer))),
];
