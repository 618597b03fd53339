<!-- @component Each side's cards over the player's usual games, beside what chance predicts. -->
<script lang="ts">
  import type { Comparison, Fairness, Tally } from "../../api/protocol";
  import { Query } from "../../api/query.svelte";
  import PegMark from "../../ui/cards/PegMark.svelte";
  import Choice from "../../ui/controls/Choice.svelte";
  import { signed } from "../../ui/grades/words";
  import Trouble from "../../ui/page/Trouble.svelte";
  import { plural } from "../../ui/words";

  const MEASURES: Record<Comparison["measure"], string> = {
    best_hand: "Best hand in the cards dealt",
    starter: "Luck of the starter",
    fives: "Fives dealt",
    jacks: "Jacks turned as dealer",
    first_deal: "Cuts for deal won",
  };

  const UNITS: Partial<typeof MEASURES> = {
    best_hand: "Points a deal, without flush or nobs",
    starter: "Points a deal, over an average starter",
  };

  const query = new Query<Fairness>(
    () => "/fairness",
    ({ ungraded }) => ungraded,
  );
  let chosen = $state<"quincy" | "online">("quincy");
  const against = $derived(query.value?.quincy.length ? chosen : "online");
  const rows = $derived(query.value?.[against] ?? []);
  const tallies = $derived(rows.flatMap(({ mine, theirs }) => [mine, theirs]));
  const outside = $derived(
    tallies.filter(({ seen, low, high }) => seen < low || seen > high).length,
  );

  function figure(measure: Comparison["measure"], tally: Tally, total: number): string {
    if (measure === "starter") return signed((total - tally.expected) / tally.draws, 1);
    return measure === "best_hand" ? (total / tally.draws).toFixed(1) : `${+total.toFixed(1)}`;
  }

  /** The range fills the middle three fifths of its track. */
  function along({ low, high }: Tally, figure: number): string {
    return `${Math.min(98, Math.max(2, 20 + (60 * (figure - low)) / (high - low)))}%`;
  }
</script>

{#snippet side(name: string, tally: Tally, mine: boolean, measure: Comparison["measure"])}
  {const shown = (total: number) => figure(measure, tally, total)}
  {#if tally.draws}
    <div class="side">
      <span>{name} <b>{shown(tally.seen)}</b></span>
      <span class="track" aria-hidden="true">
        <i style:left={along(tally, tally.expected)}></i>
        <span style:left={along(tally, tally.seen)}><PegMark lane={mine ? 0 : 1} /></span>
      </span>
      <small>
        <span class="unseen">Chance predicts {shown(tally.expected)}, or anything from</span>
        {shown(tally.low)} to {shown(tally.high)}
      </small>
    </div>
  {/if}
{/snippet}

{#if query.value?.quincy.length && query.value.online.length}
  <Choice
    label="Games against"
    bare
    options={{ quincy: "With Quincy", online: "Online" }}
    value={chosen}
    onchange={(value) => (chosen = value)}
  />
{/if}
{#if rows.length}
  <p>
    <b>
      Over {plural(rows[0].mine.draws, "deal")},
      {#if outside}{outside} of these {tallies.length} figures {outside > 1 ? "are" : "is"} unusual.
      {:else}all is as chance would have it.{/if}
    </b>
    A fair deck lands in the green range 99 times in 100. The line in it marks the average.
  </p>
  <small aria-hidden="true">Normal range</small>
  {#each rows as { measure, mine, theirs } (measure)}
    <div data-measure={measure}>
      <h3>{MEASURES[measure]}</h3>
      {#if UNITS[measure]}<p class="aside">{UNITS[measure]}</p>{/if}
      {@render side("You", mine, true, measure)}
      {@render side(against === "quincy" ? "Quincy" : "Others", theirs, false, measure)}
    </div>
  {/each}
  <p class="aside">
    These measure the cards, and not how well they were played. With ten figures, one will stray
    outside now and then.
  </p>
{:else if query.value && !query.value.ungraded}
  <p>
    Does Quincy get all the fives? Once you have finished a game, your cards and his are added up
    here, beside what chance predicts.
  </p>
{:else if !query.value && !query.error}
  <p>Adding up the cards…</p>
{/if}
{#if query.value?.other_games}
  <p class="aside">
    Only six-card games to 121 are added up here, so that games with different odds are never mixed.
    That leaves out {plural(query.value.other_games, "game")} of yours.
  </p>
{/if}
{#if query.error}
  <Trouble {query} />
{:else if query.value?.ungraded}
  <p class="aside">Still adding in {plural(query.value.ungraded, "game")}…</p>
{/if}

<style>
  h3 {
    padding: 0.45rem 0 0.15rem;
    border-top: 1px solid var(--rule);
    font-size: 1rem;
    font-weight: 800;
  }
  .side {
    display: grid;
    grid-template-columns: minmax(6.6rem, auto) 1fr minmax(5.8rem, auto);
    gap: 0.3rem;
    align-items: center;
    white-space: nowrap;
  }
  .side > :first-child {
    display: flex;
    gap: 0.3rem;
    justify-content: space-between;
  }
  .track {
    position: relative;
    height: 1.05rem;
    margin-left: 0.3rem;
    background:
      linear-gradient(90deg, transparent 20%, #c4d8b2 20% 80%, transparent 80%),
      linear-gradient(#2e1d1259, #2e1d1259) 0 50% / 100% 1px no-repeat;
  }
  .track > * {
    position: absolute;
    top: 50%;
    translate: -50% -50%;
  }
  .track span {
    display: flex;
    filter: drop-shadow(0 0 1px #000);
    font-size: 1.2rem;
  }
  i {
    width: 2px;
    height: 100%;
    background: var(--green);
  }
  small {
    position: relative;
    color: var(--ink-soft);
    font-size: 0.88rem;
    text-align: right;
  }
</style>
