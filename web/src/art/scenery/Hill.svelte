<!-- @component Chickadee Hill on an autumn afternoon, 200 by 150, for use inside a drawing. -->
<script lang="ts">
  import { dot } from "../draw";

  const id = $props.id();
  const TREES = [
    [12, 104, 0.8, "#d9822b"],
    [30, 101, 0.65, "#b8442a"],
    [48, 103, 0.55, "#e6b03c"],
    [112, 106, 0.7, "#e6b03c"],
    [176, 112, 1.15, "#c84e28"],
    [194, 122, 1.2, "#e39a30"],
  ] as const;
  const CROWN = dot(0, -22, 9) + dot(-7, -14, 8) + dot(7, -14, 8);
</script>

<linearGradient id="{id}-sky" x2="0" y2="1">
  <stop stop-color="#86bcd4" />
  <stop offset="0.38" stop-color="#d8e5d2" />
  <stop offset="0.62" stop-color="#ffdf9c" />
</linearGradient>
<rect width="200" height="150" fill="url(#{id}-sky)" />
<circle cx="146" cy="58" r="26" fill="#fff3c4" opacity="0.45" />
<circle cx="146" cy="58" r="15" fill="#fffadf" />
<path
  d="M108 44H134M116 39H128M160 68H190M168 63H182"
  stroke="#fff"
  stroke-width="6"
  opacity="0.8"
/>
<path d="M0 88Q30 66 62 82T124 80T200 84V150H0Z" fill="#9fb3b4" />
<path d="M0 100Q40 88 90 102T200 92V150H0Z" fill="#c9ad5c" />
<path d="M0 128Q60 120 110 107T200 114V150H0Z" fill="#8fa64e" />
<path d="M142 112Q120 124 136 132T120 150H146Q166 136 146 128Q136 122 147 112Z" fill="#edd9a2" />
<path d="M0 126Q50 122 104 150H0Z" fill="#648a44" />
<path d="M131 113V99L135 92L144 87L153 92L157 99V113Z" fill="#b23a2a" />
<path
  d="M129 100L134 91L144 86L154 91L159 100M139 113V102H149V113L139 102M139 113L149 102"
  fill="none"
  stroke="#fff6e4"
  stroke-width="1.3"
/>
{#each TREES as [x, y, size, fill] (x)}
  <g transform="translate({x} {y}) scale({size})">
    <path d={CROWN} {fill} />
    <path d="M0 2V-16M0 -8L5 -14" stroke="#5a3317" stroke-width="1.8" />
  </g>
{/each}
