<!-- @component The cards of the cut for deal. -->
<script lang="ts">
  import type { View } from "../../api/protocol";
  import Card from "../../ui/cards/Card.svelte";
  import type { Seat } from "../seating";
  import { SHORT_NAME } from "../text/grammar";
  import type { Narrator } from "../text/narration";
  import Stack from "./Stack.svelte";

  const { view, narrator }: { view: View; narrator: Narrator } = $props();
  const seating = $derived(narrator.seating);

  function labelOf(seat: Seat): string {
    if (!seating.many) return narrator.label(seat, "cut");
    return seat === seating.own ? "You" : seating.brief(seat, SHORT_NAME);
  }
</script>

<div
  role="group"
  aria-label="The cut"
  class={{ many: seating.many }}
  style:--seats={seating.round.length}
>
  {#each seating.round as seat, place (seat)}
    <Stack label={labelOf(seat)} spot="cut-{seat}">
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
  .many {
    --stack-text: min(1rem, 4.4vmin);
  }
</style>
