<!-- @component What a hand can count, and how many of the starters bring each count. -->
<script lang="ts">
  import type { Throw } from "../../api/protocol";
  import { plural } from "../../ui/words";

  const { spread }: { spread: Throw["spread"] } = $props();
  const most = $derived(Math.max(...spread.map(([, starters]) => starters)));
  const all = $derived(spread.reduce((sum, [, starters]) => sum + starters, 0));
  const told = $derived(spread.map(([count, n]) => `${count} with ${plural(n, "starter")}`));
</script>

<figure>
  <div class="bars" role="img" aria-label="The hand counts {told.join(', ')}">
    <div class="key"><span>Starters</span><b>Points</b></div>
    {#each spread as [count, starters] (count)}
      <div style:--share={starters / most}><span>{starters}</span><i></i><b>{count}</b></div>
    {/each}
  </div>
  <figcaption class="aside">How many of the {all} starters bring each score.</figcaption>
</figure>

<style>
  .bars {
    display: flex;
    gap: 0.2rem;
    align-items: end;
    text-align: center;
  }
  .bars div {
    display: grid;
    flex: 0 1 2.6rem;
  }
  .bars .key {
    flex: none;
    margin-right: 0.2rem;
    text-align: left;
  }
  .key b {
    border: 0;
    font-size: 0.85rem;
    line-height: 1.35rem;
  }
  span {
    color: var(--ink-soft);
    font-size: 0.85rem;
  }
  i {
    height: calc(var(--share) * 3rem);
    border-radius: 0.2rem 0.2rem 0 0;
    background: var(--blue);
  }
  b {
    border-top: 1px solid var(--ink);
  }
</style>
