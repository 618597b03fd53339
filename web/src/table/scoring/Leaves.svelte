<!-- @component Maple leaves that fall once, for a win. -->
<script lang="ts">
  import Picture from "../../art/Picture.svelte";
  import MapleLeaf from "../../art/scenery/MapleLeaf.svelte";

  const COLOURS = ["#d5532f", "#edb640", "#b8382a", "#e68a2e"];
  const LEAVES = 22;
</script>

<div class="leaves" aria-hidden="true">
  {#each { length: LEAVES }, leaf (leaf)}
    <div
      style:left="{(leaf * 100) / LEAVES}%"
      style:--drift={Math.random() - 0.5}
      style:animation-delay="{Math.random() * 1.6}s"
    >
      <Picture viewBox="-30 -30 60 60"><MapleLeaf colour={COLOURS[leaf % 4]} /></Picture>
    </div>
  {/each}
</div>

<style>
  .leaves {
    position: fixed;
    z-index: 5;
    inset: 0;
    overflow: hidden;
    pointer-events: none;
  }
  .leaves div {
    position: absolute;
    top: -4rem;
    width: 3.2rem;
    height: 3.2rem;
    animation: fall 3.2s ease-in;
  }
  @keyframes fall {
    to {
      transform: translate(calc(var(--drift) * 18rem), calc(100dvh + 5rem))
        rotate(calc(var(--drift) * 900deg));
    }
  }
</style>
