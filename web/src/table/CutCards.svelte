<!-- @component The two cards of the cut for deal. -->
<script lang="ts">
  import type { View } from "../connection/protocol";
  import Card from "../parts/Card.svelte";
  import Stack from "./Stack.svelte";
  import { other } from "./steps";
  import type { Teller } from "./telling";

  const { view, teller }: { view: View; teller: Teller } = $props();
</script>

<div role="group" aria-label="The cut">
  {#each [view.seat, other(view.seat)] as seat, place (seat)}
    <Stack label={teller.label(seat, "cut")} spot="cut-{seat}">
      {#if view.cut}
        <Card card={view.cut[seat]} id="cut-{view.cut[seat]}" from="deck" order={place * 3} />
      {/if}
    </Stack>
  {/each}
</div>

<style>
  div {
    display: grid;
    grid-template: 100% / repeat(2, minmax(0, 9rem));
    justify-content: center;
    height: 100%;
  }
</style>
