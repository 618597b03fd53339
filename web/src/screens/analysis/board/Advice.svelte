<!-- @component Master's figures for each choice, and what the others probably hold. -->
<script lang="ts">
  import type { Advice, Variant } from "../../../api/protocol";
  import CardNames from "../../../ui/cards/CardNames.svelte";
  import { figure, RANKS } from "../../../ui/cards/keys";
  import Badge from "../../../ui/grades/Badge.svelte";
  import { percent, signed } from "../../../ui/grades/words";
  import Sheet from "../../../ui/page/Sheet.svelte";
  import { cardName, cardNames } from "../../../ui/words";
  import Throws from "../../calculator/Throws.svelte";
  import { namesIn } from "../words";

  const { advice, variant, dealer }: { advice: Advice; variant: Variant; dealer: number } =
    $props();
  const { chosen, throws, plays, holdings, estimated } = $derived(advice);
  const isOurs = $derived(dealer % variant.sides === 0);
</script>

{#if throws.length}
  <Sheet title={chosen.length ? `You threw the ${cardNames(chosen)}` : "What to throw"}>
    <Throws {throws} share={isOurs ? 1 : -1 / (variant.sides - 1)} {estimated} />
  </Sheet>
{:else}
  <Sheet title={chosen.length ? `You laid the ${cardName(chosen[0])}` : "What to lay"}>
    <ol aria-label="Each card, best first">
      {#each plays as { card, win, points, mark, why, replies } (card)}
        <li class={{ chosen: chosen[0] === card }}>
          <p class="figures">
            <CardNames cards={[card]} />
            <span>{percent(win)} <small>to win</small></span>
            <span>{signed(points, 1)} <small>net pegs</small></span>
            <Badge {mark} />
          </p>
          {#if card === plays[0].card || why !== plays[0].why}<p>
              {mark === "best" ? "" : "Why not: "}{why}
            </p>{/if}
          {#if replies.length}
            <ul aria-label="Likely replies to the {cardName(card)}">
              {#each replies as reply (reply)}<li>{reply}</li>{/each}
            </ul>
          {/if}
        </li>
      {/each}
    </ol>
    <p class="aside">
      {#if estimated}<b>These are estimates,</b> as so many cards are hidden.{/if}
      Net pegs are yours less theirs, on average, from here to the end of the play.
    </p>
  </Sheet>
  {#each holdings as { seat, ranks } (seat)}
    <Sheet title="What {variant.seats > 2 ? namesIn(variant)[seat] : 'they'} may hold">
      <ul class="ranks" aria-label="The chance of each rank">
        {#each ranks as chance, place (place)}
          <li style:--chance={chance}>
            <b aria-hidden="true">{figure(RANKS[place])}</b>
            <span class="unseen">{cardName(RANKS[place])}:</span>
            {Math.round(100 * chance)}%
          </li>
        {/each}
      </ul>
      <p class="aside">
        Judged from the cards seen, what players tend to keep, and the play so far.
      </p>
    </Sheet>
  {/each}
{/if}

<style>
  ol,
  .ranks {
    padding: 0;
    list-style: none;
  }
  ol > li {
    padding: 0.45rem 0.2rem;
    border-bottom: 1px solid var(--rule);
  }
  .chosen {
    background: #fff8e2;
  }
  .figures {
    display: flex;
    flex-wrap: wrap;
    gap: 0.1rem 0.5rem;
    align-items: center;
    justify-content: space-between;
    font-size: 1.1rem;
    font-weight: 800;
  }
  .figures span {
    display: grid;
    line-height: 1.1;
    text-align: center;
  }
  small,
  ol ul {
    color: var(--ink-soft);
    font-size: 0.9rem;
    font-weight: 600;
  }
  ol ul {
    margin-top: 0.2rem;
    padding-left: 1.1rem;
    list-style: disc;
  }
  .ranks {
    display: grid;
    grid-template-columns: repeat(auto-fill, minmax(3rem, 1fr));
    gap: 0.25rem;
  }
  .ranks li {
    position: relative;
    display: grid;
    border: 1px solid var(--rule);
    border-radius: 0.3rem;
    background: linear-gradient(to top, var(--gold) calc(100% * var(--chance)), var(--card) 0);
    text-align: center;
  }
</style>
