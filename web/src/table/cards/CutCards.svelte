<!-- @component The cards of the cut for deal. -->
<script lang="ts">
  import type { View } from "../../api/protocol";
  import Card from "../../ui/cards/Card.svelte";
  import type { Narrator } from "../text/narration";
  import Stack from "./Stack.svelte";

  const { view, narrator }: { view: View; narrator: Narrator } = $props();
</script>

<div role="group" aria-label="The cut" style:--seats={narrator.seating.round.length}>
  {#each narrator.seating.round as seat, place (seat)}
    <Stack label={narrator.label(seat, "cut")} spot="cut-{seat}">
      {#if view.cut?.[seat]}
        <Card card={view.cut[seat]} id="cut-{view.cut[seat]}" from="deck" order={place * 3} />
      {/if}
    </Stack>
  {/each}
</div>

<style>
  div {
    display: grid;
    grid-template: 100% / repeat(var(--seats), minmax(0, 9rem));
    justify-content: center;
    height: 100%;
  }
</style>
