<!-- @component The back of a Windsor chair, in the box of whoever sat in it. -->
<script lang="ts">
  import { SEAT } from "../characters/mood";
  import Picture from "../Picture.svelte";

  const SPINDLES = [-2, -1, 0, 1, 2].map((i) => `M${i * 26} 150L${i * 36} -50`).join("");
  const POSTS = "M-82 150L-108 -52M82 150L108 -52";
</script>

<Picture viewBox={SEAT} anchor="bottom">
  {#each [["#2e1a0d", 5], ["#d9a868", 0]] as const as [stroke, rim] (stroke)}
    <g {stroke}>
      <path d={SPINDLES} stroke-width={9 + rim} />
      <path d={POSTS} stroke-width={16 + rim} />
    </g>
  {/each}
  <path
    d="M-126 -34Q-140 -62 -116 -72Q0 -108 116 -72Q140 -62 126 -34Q0 -58 -126 -34Z"
    fill="#a52f22"
    stroke="#2e1a0d"
    stroke-width="2.5"
  />
  <path d="M-104 -58Q0 -86 104 -58" fill="none" stroke="#e9bd5c" stroke-width="3" />
</Picture>
