<!-- @component Otis's shoulders: a checked shirt and floury overalls. -->
<script lang="ts">
  import { dot, mirrored, upTo, wobble } from "../../draw";

  const id = $props.id();
  const SHIRT = mirrored("M0 46L54 48C104 56 124 90 129 142L0 142");
  const FLOUR = upTo(14)
    .map((i) => dot(8 + 36 * wobble(i), 122 + 16 * wobble(i + 20), 0.8 + wobble(i + 40)))
    .join("");
</script>

<pattern id="{id}-check" x="7" width="28" height="28" patternUnits="userSpaceOnUse">
  <rect width="28" height="28" fill="#5c9a56" />
  <path d="M0 7H28" stroke="#173d26" stroke-width="13" opacity="0.42" />
  <path d="M7 0V28" stroke="#173d26" stroke-width="13" opacity="0.42" />
  <path d="M0 21H28M21 0V28" stroke="#f3dfb0" opacity="0.6" />
</pattern>
<g stroke="#2e1a0d" stroke-width="2.2">
  <path d={SHIRT} fill="url(#{id}-check)" />
  <path
    d={mirrored("M110 84Q125 108 128 140L110 140Q116 112 110 84Z")}
    fill="#0f2416"
    opacity="0.25"
    stroke="none"
  />
  <path d={mirrored("M60 50L80 55L68 118L48 118Z")} fill="#35609a" />
  <path d="M-70 113Q0 119 70 113L75 142H-75Z" fill="#3f70ad" />
  <path
    d="M-64 140L-62 121Q0 126 62 121L64 140"
    fill="none"
    stroke="#f0d08a"
    stroke-width="1.3"
    stroke-dasharray="4 4"
  />
  <path d={FLOUR} fill="#fffaf0" stroke="none" opacity="0.7" />
  <path d={mirrored("M51 102L68 102L67 116L50 116Z")} fill="#c8d0d2" stroke-width="1.6" />
  <path d={dot(-58, 116, 5) + dot(58, 116, 5)} fill="#eebb4d" stroke-width="1.6" />
  <path d="M-74 62Q0 138 74 62Z" fill="#2e1a0d" opacity="0.25" stroke="none" />
</g>
