<!-- @component For a watcher: the backs of the cards in the near chair. -->
<script lang="ts">
  import type { DealView } from "../../api/protocol";
  import { upTo } from "../../art/draw";
  import Card from "../../ui/cards/Card.svelte";
  import { plural } from "../../ui/words";
  import type { Seating } from "../seating";
  import Spread from "./Spread.svelte";

  const { deal, seating }: { deal: DealView; seating: Seating } = $props();
  const count = $derived(deal.holds[seating.seat]);
</script>

<Spread
  {count}
  room={6}
  steps={[0.56, 0.7]}
  height={1.58}
  role="img"
  aria-label="{seating.called(seating.seat)}, holding {plural(count, 'card')}"
  align="end"
>
  {#each upTo(count) as place (`${deal.number}-${place}`)}
    <div><Card id="{deal.number}-near-{place}" from="deck" /></div>
  {/each}
</Spread>
