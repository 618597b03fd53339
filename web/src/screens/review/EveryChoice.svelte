<!-- @component One seat's graded choices, deal by deal. Each leads to its moment on the table. -->
<script lang="ts">
  import Icon from "../../art/Icon.svelte";
  import CardNames from "../../ui/cards/CardNames.svelte";
  import Badge from "../../ui/grades/Badge.svelte";
  import { isFault } from "../../ui/grades/words";
  import type { Perspective } from "./perspective";

  const { perspective, onsee }: { perspective: Perspective; onsee: (moment: number) => void } =
    $props();
  const deals = $derived([...new Set(perspective.decisions.map(({ deal }) => deal))]);
</script>

<div class="deals">
  {#each deals as deal (deal)}
    <div>
      <h3>Deal {deal}</h3>
      {#each perspective.decisions.filter((each) => each.deal === deal) as decision (decision.moment)}
        {const { chosen, best } = $derived(decision.grade)}
        <button type="button" onclick={() => onsee(decision.moment)}>
          <span class="did">
            {decision.number ? "Laid" : "Threw"}
            <CardNames cards={chosen.cards} />
            {#if isFault(chosen.mark)}
              <small class="better">better <CardNames cards={best.cards} /></small>
            {/if}
            {#if decision.aided}<small>with help</small>{/if}
          </span>
          <Badge mark={chosen.mark} />
          <span class="on"><Icon name="back" /></span>
        </button>
      {/each}
    </div>
  {/each}
</div>
<p class="aside">
  Each is judged on what could be seen at the time. A card that had to be laid is not graded, and a
  close one is no mistake.
  {#if perspective.review.for_stakes}Skunks counted towards the match, and the marks allow for that.{/if}
</p>

<style>
  .deals {
    display: grid;
    grid-template-columns: repeat(auto-fill, minmax(min(100%, 17rem), 1fr));
    gap: 0.9rem 1.8rem;
  }
  h3 {
    padding-bottom: 0.2rem;
    font-size: 1.05rem;
    font-weight: 800;
  }
  button {
    display: flex;
    gap: 0.4rem;
    align-items: center;
    justify-content: space-between;
    width: 100%;
    min-height: 44px;
    border-top: 1px solid var(--rule);
    text-align: left;
  }
  button:hover {
    background: #fff8e2;
  }
  .did {
    flex: 1;
    padding-block: 0.15rem;
    line-height: 1.25;
  }
  .on {
    width: 1rem;
    height: 1rem;
    color: #8f2416;
    rotate: 180deg;
  }
  .better {
    display: block;
    margin: 0;
  }
  small {
    margin-left: 0.2rem;
    color: var(--ink-soft);
    font-size: 0.88rem;
    white-space: nowrap;
  }
</style>
