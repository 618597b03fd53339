<!-- @component Whoever sits opposite, with the cards that they hold. -->
<script lang="ts">
  import type { DealView } from "../../api/protocol";
  import Paws from "../../art/characters/Paws.svelte";
  import Quincy from "../../art/characters/Quincy.svelte";
  import Visitor from "../../art/characters/Visitor.svelte";
  import { upTo } from "../../art/draw";
  import Card from "../../ui/cards/Card.svelte";
  import { plural } from "../../ui/words";
  import type { Opponent } from "./Room.svelte";

  interface Props {
    opponent: Opponent;
    deal: DealView | null;
    seat: number;
    motion: boolean;
  }
  const { opponent, deal, seat, motion }: Props = $props();
  const holds = $derived(deal?.holds[seat] ?? 0);
</script>

<div class="chair" role="img" aria-label="{opponent.name}, holding {plural(holds, 'card')}">
  <div class="figure" data-mood={opponent.mood}>
    {#if opponent.seed === undefined}
      <Quincy mood={opponent.mood} {motion} />
    {:else}
      <Visitor seed={opponent.seed} {motion} />
    {/if}
  </div>
  <div class="held" data-spot="opponent"></div>
  {#each upTo(holds) as place (`${deal?.number}-${place}`)}
    {const off = $derived(place - (holds - 1) / 2)}
    <div class="held fanned" style:--off={off}>
      <Card id="{deal?.number}-held-{place}" from="deck" order={place * 2} />
    </div>
  {/each}
  <div class={["paws", { resting: !holds }]}><Paws seed={opponent.seed} /></div>
</div>

<style>
  .chair {
    --card-width: 14cqw;
    position: relative;
    height: 100%;
    container-type: inline-size;
  }
  /* A layer of its own, so that a blink does not repaint the wall. */
  .figure {
    height: 100%;
    will-change: transform;
  }
  .held {
    position: absolute;
    bottom: -4.5cqw;
    left: 43cqw;
    width: var(--card-width);
    height: calc(var(--card-width) * 1.4);
  }
  .fanned {
    margin: 0 0 calc(var(--off) * var(--off) * -0.3cqw) calc(var(--off) * 4.6cqw);
  }
  .fanned > :global(*) {
    rotate: calc(var(--off) * 7deg);
  }
  .paws {
    position: absolute;
    bottom: -7cqw;
    left: 28cqw;
    width: 44cqw;
    height: 11cqw;
  }
  .resting {
    scale: 1.15;
    translate: 0 -2cqw;
  }
</style>
