<!-- @component The deck, spread out for the cut for deal. Tapping it is a shortcut for the button. -->
<script lang="ts">
  import Card from "../../ui/cards/Card.svelte";
  import Spread from "./Spread.svelte";

  const { oncut }: { oncut?: () => void } = $props();
  const CARDS = 17;
</script>

<div class={["fan", { inviting: oncut }]} role="presentation" onclick={oncut}>
  <Spread count={CARDS} steps={[0.17, 0.27]} height={1.8}>
    {#each { length: CARDS }, place (place)}
      {const off = $derived(place - (CARDS - 1) / 2)}
      <div class="back" style:--off={off} data-spot={off ? undefined : "deck"}><Card /></div>
    {/each}
  </Spread>
</div>

<style>
  .fan {
    height: 100%;
    padding: 0 1rem;
  }
  .back {
    transform: translateY(calc(var(--off) * var(--off) * 0.24% - 7%))
      rotate(calc(var(--off) * 1.4deg));
    transition: translate 120ms;
  }
  .inviting .back {
    cursor: pointer;
  }
  @media (hover: hover) {
    .inviting .back:hover {
      translate: 0 -8%;
    }
  }
</style>
