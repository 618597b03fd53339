<!-- @component Mabel's shoulders: a knitted shawl over her wings, a lace collar and a cameo. -->
<script lang="ts">
  import { dot, mirrored, upTo } from "../../draw";

  const LACE = upTo(7)
    .map((i) => [12 + 10.5 * i, 103 - 0.9 * i * i])
    .flatMap(([x, y]) => [dot(x, y, 8), dot(-x, y, 8)]);
</script>

<g stroke="#2e1a0d" stroke-width="2.2">
  <path d={mirrored("M0 54L50 56C96 64 116 92 122 142L0 142")} fill="#d7984a" />
  <path d="M-40 142V80H40V142Z" fill="#f7e6c0" />
  <path
    d={mirrored("M96 128Q100 138 106 130M108 134Q112 142 117 134M6 128L9 133L12 128")}
    fill="none"
    stroke="#8a5226"
  />
  <path
    d={mirrored("M0 54L50 55C92 62 112 84 119 114Q92 124 76 142L26 142L0 108")}
    fill="#82498a"
  />
  <path
    d={mirrored("M112 104Q82 116 64 140M105 90Q72 106 50 140")}
    fill="none"
    stroke="#e9c9ec"
    stroke-width="3.4"
    stroke-dasharray="0 7"
  />
  <path d={mirrored("M109 97Q77 111 57 140")} fill="none" stroke="#5a3260" stroke-width="3" />
  <g fill="#fffaf0" stroke-width="1.4">
    {#each LACE as d (d)}<path {d} />{/each}
    <path d={mirrored("M0 103Q54 104 76 68L0 60")} stroke="none" />
  </g>
  <path d="M-74 62Q0 124 74 62Z" fill="#2e1a0d" opacity="0.18" stroke="none" />
  <ellipse cy="104" rx="12" ry="14" fill="#eebb4d" stroke-width="1.8" />
  <ellipse cy="104" rx="7" ry="9" fill="#2f7268" stroke-width="1.2" />
  <circle cx="-2" cy="101" r="2" fill="#fff" stroke="none" opacity="0.7" />
</g>
