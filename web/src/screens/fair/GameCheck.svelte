<!-- @component Deals a finished game again in this browser, and says what that shows. -->
<script lang="ts">
  import { Query } from "../../api/query.svelte";
  import Icon from "../../art/Icon.svelte";
  import type { Seal } from "../../player/seals";
  import CardNames from "../../ui/cards/CardNames.svelte";
  import Trouble from "../../ui/page/Trouble.svelte";
  import { plural } from "../../ui/words";
  import { check, type GameRecord } from "./check";
  import Digits from "./Digits.svelte";

  const { game, seal }: { game: string; seal: Seal | undefined } = $props();

  const query = new Query<GameRecord>(() => `/games/${game}/record`);
  const record = $derived(query.value);
  const found = $derived(record && check(record, seal));
  const verdict = $derived.by(() => {
    const all = found ? [found.fingerprint, found.value, found.cards] : [];
    return all.includes(false) ? "failed" : all.includes(null) ? "partial" : "fair";
  });
  const VERDICTS = {
    fair: "This game was dealt fairly.",
    partial: "The cards add up, but this browser cannot vouch for them.",
    failed: "This game does not check out.",
  };
</script>

{#snippet step(holds: boolean | null, yes: string, no: string, unknown = "")}
  <li class={{ yes: holds, no: holds === false }}>
    <span class="icon"><Icon name={holds ? "check" : holds === null ? "help" : "close"} /></span>
    {holds ? yes : holds === null ? unknown : no}
  </li>
{/snippet}

{#if record && found}
  <p class="verdict {verdict}" role="status" data-verdict={verdict}>{VERDICTS[verdict]}</p>
  <ul>
    {@render step(
      found.fingerprint,
      "The shuffle was sealed before the cut, and never changed.",
      "The store’s secret does not fit the fingerprint.",
      "This browser has no fingerprint saved for this game. It was played elsewhere or long ago, or the browser’s storage was cleared.",
    )}
    {@render step(
      found.value,
      "Your browser helped to shuffle.",
      "This browser’s own number was left out of the shuffle.",
      "This browser has no record of making the cut.",
    )}
    {@render step(
      found.cards,
      `Dealt again here, ${found.cuts.length ? "the cut and " : ""}${plural(found.deals.length, "deal")} came out card for card the same.`,
      "Dealt again here, the cards came out differently.",
    )}
  </ul>
  {#if seal}
    <div class="aside">
      <p>The seal is this long code, called a fingerprint, which your browser saved:</p>
      <Digits digits={seal.fingerprint} />
    </div>
  {/if}
  <details>
    <summary>See the cards dealt again</summary>
    <div class="workings">
      {#if record.settings?.first_dealer !== undefined}
        <p>
          <bdi>{record.players[record.settings.first_dealer]}</bdi> dealt first, having lost the game
          before.
        </p>
      {/if}
      {#each found.cuts as cut, place (place)}
        <p><b>Cut for deal</b> <CardNames cards={cut.filter((card) => card !== null)} /></p>
      {/each}
      {#each found.deals as { hands, toCrib, starter, agrees }, place (place)}
        <div data-derived>
          <p>
            <b>Deal {place + 1}</b>, starter <CardNames cards={[starter]} />
            {#if !agrees}<span class="trouble">differs</span>{/if}
          </p>
          {#each hands as cards, seat (seat)}
            <p class="hand"><bdi>{record.players[seat]}</bdi> <CardNames {cards} /></p>
          {/each}
          {#if toCrib}<p class="hand">To the crib <CardNames cards={[toCrib]} /></p>{/if}
        </div>
      {/each}
      <div><b>The store’s secret</b> <Digits digits={record.proof.seed} /></div>
      {#if seal?.value}<div><b>This browser’s number</b> <Digits digits={seal.value} /></div>{/if}
      <p class="aside">
        This page came from the store too. To trust it with nothing, export the game from its
        review, and run <code>cribbage verify</code> on a computer of your own.
      </p>
    </div>
  </details>
{:else if query.error}
  <Trouble {query} />
{:else}
  <p>Dealing it again…</p>
{/if}

<style>
  .verdict {
    padding: 0.45rem 0.7rem;
    border-radius: 0.4rem;
    background: #f3cb66;
    font-size: 1.1rem;
    font-weight: 800;
  }
  .fair {
    color: #fff;
    background: var(--green);
  }
  .failed {
    color: #fff;
    background: #9c2d1f;
  }
  ul,
  .workings {
    display: grid;
    grid-template-columns: 100%;
    gap: 0.5rem;
    padding: 0;
    list-style: none;
  }
  .aside p {
    margin-bottom: 0.3rem;
  }
  .workings {
    padding-top: 0.3rem;
  }
  li {
    position: relative;
    padding-left: 1.8rem;
  }
  .icon {
    position: absolute;
    left: 0;
    width: 1.35rem;
    height: 1.35rem;
  }
  .yes .icon {
    color: var(--green);
  }
  .no .icon {
    color: var(--red);
  }
  summary {
    font-weight: 700;
    cursor: pointer;
  }
  [data-derived] {
    padding-top: 0.4rem;
    border-top: 1px solid var(--rule);
  }
  .hand {
    display: flex;
    flex-wrap: wrap;
    column-gap: 0.6rem;
    justify-content: space-between;
  }
</style>
