<!-- @component A visitor's face in a round frame, as wide as its parent. -->
<script lang="ts">
  import Visitor from "../../../art/characters/Visitor.svelte";

  const { seed }: { seed: string } = $props();
</script>

<div class="frame"><div><Visitor {seed} /></div></div>

<style>
  .frame {
    position: relative;
    overflow: clip;
    border: 2px solid var(--gold);
    border-radius: 50%;
    background: radial-gradient(#f6ecd3, #d9bd85);
    aspect-ratio: 1;
  }
  .frame div {
    position: absolute;
    inset: -8% -30% -12%;
  }
</style>
