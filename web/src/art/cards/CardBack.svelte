<!-- @component The back of a card, 5:7: a chickadee in a wreath on barn red. -->
<script lang="ts">
  import Chickadee from "../Chickadee.svelte";
  import { dot, LEAF, upTo } from "../draw";
  import Blank from "./Blank.svelte";

  // A quilt of diamonds, as one path.
  const QUILT = upTo(12 * 8)
    .map((i) => `M${15 + (i % 8) * 10} ${10 + Math.floor(i / 8) * 10}l5 5l-5 5l-5 -5z`)
    .join("");
  const SCALLOPS = upTo(24)
    .map((i) => dot(28.5 * Math.cos((i * Math.PI) / 12), 28.5 * Math.sin((i * Math.PI) / 12), 4))
    .join("");
</script>

<Blank>
  <rect x="5" y="5" width="90" height="130" rx="4" fill="#a52f22" />
  <path d={QUILT} fill="#872218" />
  <rect
    x="9"
    y="9"
    width="82"
    height="122"
    rx="2"
    fill="none"
    stroke="#e9bd5c"
    stroke-width="1.1"
  />
  <g transform="translate(50 70)">
    {#each [0, 180] as turn (turn)}
      <g transform="rotate({turn}) translate(0 -36)" fill="#e9bd5c">
        <path d={LEAF} transform="scale(0.95)" fill="#f6ecd3" />
        <path d={LEAF} transform="translate(3 1) rotate(58) scale(0.9)" />
        <path d={LEAF} transform="translate(-3 1) rotate(-58) scale(0.9)" />
      </g>
    {/each}
    <path d={SCALLOPS} fill="#e9bd5c" />
    <circle r="28.5" fill="#f6ecd3" />
    <circle r="26" fill="#bcd6cb" />
    <path d="M-19 17Q0 12 21 15" fill="none" stroke="#6b4223" stroke-width="2.2" />
    <g transform="translate(2 14) scale(0.48)"><Chickadee /></g>
  </g>
</Blank>
