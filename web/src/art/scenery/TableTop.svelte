<!--
@component
The painted table, at any size, with its far edge along the top. Cream text reads anywhere on it.
`--corner` is the room that is left free for the tulips.
-->
<script lang="ts">
  import { dot, LEAF } from "../draw";
  import Picture from "../Picture.svelte";
</script>

<div class="table-top" aria-hidden="true">
  <div class="pinstripe"></div>
  {#each ["left", "right"] as corner (corner)}
    <div class="motif {corner}">
      <Picture viewBox="0 -100 100 100">
        <g transform="translate(10 -10) rotate(45)">
          {#each [-1, 1] as side (side)}
            <g transform="scale({side} 1)">
              <path
                d="M0 -4C8 -22 30 -26 44 -46C52 -60 38 -68 33 -59C31 -54 37 -51 39 -55"
                fill="none"
                stroke="#d9ae55"
                stroke-width="1.6"
              />
              <path d={LEAF} transform="translate(0 -16) rotate(36) scale(1 1.45)" fill="#86ad78" />
              <path
                d={LEAF}
                transform="translate(44 -46) rotate(50) scale(0.65 0.9)"
                fill="#86ad78"
              />
              <path d={dot(23, -57, 2) + dot(21, -66, 1.5) + dot(9, -78, 1.6)} fill="#f0dfb4" />
            </g>
          {/each}
          <path d="M0 0V-38" stroke="#d9ae55" stroke-width="1.8" />
          <path d={LEAF} transform="translate(0 -42) scale(1.6)" fill="#e0a93b" />
          <path
            d="M0 -36C-16 -37 -13 -56 -17 -67C-6 -64 -1 -55 0 -48C1 -55 6 -64 17 -67C13 -56 16 -37 0 -36Z"
            fill="#cd5a40"
          />
          <path
            d="M-5 -42Q-9 -48 -10 -57M5 -42Q9 -48 10 -57"
            fill="none"
            stroke="#f0dfb4"
            stroke-width="1.2"
          />
          <circle cy="-82" r="2.2" fill="#f0dfb4" />
        </g>
      </Picture>
    </div>
  {/each}
</div>

<style>
  .table-top {
    --inset: clamp(4px, 1.6vmin, 14px);
    position: relative;
    width: 100%;
    height: 100%;
    overflow: hidden;
    background:
      linear-gradient(#d9a868, #a8713c 2px, #82502a 6px, #0b211da6 6px, transparent 20px),
      radial-gradient(ellipse 75% 85% at 50% 40%, #5aa08814, transparent 55%, #0b211d8c),
      #296258 url("../textures/table.webp") 50% 0;
  }
  .pinstripe {
    position: absolute;
    inset: calc(var(--inset) + 6px) var(--inset) var(--inset);
    border: 1.5px solid #d9ae558c;
    border-radius: 14px;
  }
  .motif {
    position: absolute;
    bottom: calc(var(--inset) + 2px);
    width: min(13vmin, 130px, var(--corner, 130px));
    aspect-ratio: 1;
    opacity: 0.7;
    container-type: inline-size;
  }
  @container (max-width: 39px) {
    .motif :global(svg) {
      display: none;
    }
  }
  .left {
    left: calc(var(--inset) + 2px);
  }
  .right {
    right: calc(var(--inset) + 2px);
    scale: -1 1;
  }
</style>
