<!-- @component What a hand or a crib counts, or is sure of before the starter is cut. -->
<script lang="ts">
  import type { Snippet } from "svelte";
  import type { Calculation } from "../../api/protocol";
  import CountLines from "../../ui/cards/CountLines.svelte";
  import Sheet from "../../ui/page/Sheet.svelte";

  const { answer, children }: { answer: Calculation; children: Snippet } = $props();

  const { total, before_cut, mean, crib } = $derived(answer);
  const lines = $derived(answer.lines ?? answer.lines_before_cut ?? []);
</script>

<Sheet title="This {crib ? 'crib' : 'hand'} counts {total ?? `${before_cut} before the cut`}">
  {#if lines.length}
    <div><CountLines {lines} /></div>
  {:else if total !== null}
    <p>Nothing at all: what players call nineteen.</p>
  {/if}
  {#if mean !== null}
    <p>With a starter it averages <b>{mean.toFixed(1)}</b>. Add the starter for the full count.</p>
  {/if}
  {@render children()}
</Sheet>

<style>
  div {
    font-size: 1.15rem;
  }
</style>
