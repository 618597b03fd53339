<!-- @component The player's record against one opponent. -->
<script lang="ts">
  import type { Figures, Variant } from "../../api/protocol";
  import { me } from "../../player/guest.svelte";
  import CardRow from "../../ui/cards/CardRow.svelte";
  import Heading from "../../ui/dialog/Heading.svelte";
  import Margins from "./Margins.svelte";
  import Means from "./Means.svelte";

  const { figures, variant, online }: { figures: Figures; variant: Variant; online: boolean } =
    $props();

  const { played, won, aided, aided_won, streak, best_hand: best } = $derived(figures);
  const headlines = $derived([
    ["Played", played],
    ["Won", won],
    ["Win rate", played ? `${Math.round((100 * won) / played)}%` : "–"],
    ["Best streak", figures.best_streak],
  ]);
  const outOf = (some: number, all: number) => (all ? `${some} of ${all}` : "–");
  const withDoubles = (all: number, doubles: number) =>
    doubles ? `${all} (${doubles} double)` : all;
  const rows = $derived(
    [
      ["Current streak", streak ? `${Math.abs(streak)} ${streak > 0 ? "won" : "lost"}` : 0],
      !online && ["Won without help", outOf(won - aided_won, played - aided)],
      !online && ["Won with an undo or hint", outOf(aided_won, aided)],
      ["Abandoned", figures.abandoned],
      me.settings.skunks && [
        "Skunks given",
        withDoubles(figures.skunks_given, figures.doubles_given),
      ],
      me.settings.skunks && [
        "Skunks taken",
        withDoubles(figures.skunks_taken, figures.doubles_taken),
      ],
      (!online || figures.muggins_lost > 0) && ["Muggins points lost", figures.muggins_lost],
    ].filter((row) => !!row),
  );
</script>

<dl class="headlines">
  {#each headlines as [name, value] (name)}
    <div class="slate">
      <dt>{name}</dt>
      <dd>{value}</dd>
    </div>
  {/each}
</dl>
<div class="columns">
  <section>
    <Heading>Your record</Heading>
    <dl>
      {#each rows as [name, value] (name)}
        <div class="row">
          <dt>{name}</dt>
          <dd>{value}</dd>
        </div>
      {/each}
      <div class="row">
        <dt>Best hand</dt>
        <dd>
          {#if best}<CardRow cards={best.cards} starter={best.starter} />{/if}
          {best?.points ?? "–"}
        </dd>
      </div>
    </dl>
  </section>
  <section>
    <Heading>Average points a deal</Heading>
    <Means means={figures.means} forTwo={variant.seats === 2} />
    {#if variant.seats > variant.sides}<p class="aside">
        Your own points, without your partner’s.
      </p>{/if}
    <Heading>Latest games</Heading>
    {#if figures.recent.length}
      <Margins games={figures.recent} threeSides={variant.sides > 2} />
    {:else}
      <p>Finish a game, and it will be chalked up here.</p>
    {/if}
  </section>
</div>

<style>
  .aside {
    color: var(--ink-soft);
    font-size: 0.9rem;
  }
  .headlines {
    display: grid;
    grid-template-columns: repeat(4, 1fr);
    gap: 0.5rem;
  }
  @media (max-width: 520px) {
    .headlines {
      grid-template-columns: 1fr 1fr;
    }
  }
  .slate {
    padding: 0.3rem;
    border: 0.25rem solid var(--wood-light);
    border-radius: 0.5rem;
    font-weight: 600;
    text-align: center;
  }
  .slate dd {
    color: #fff;
    font-size: 1.8rem;
    line-height: 1.1;
  }
  dd {
    font-weight: 800;
  }
  .columns {
    display: grid;
    grid-template-columns: repeat(auto-fit, minmax(min(100%, 18rem), 1fr));
    gap: 1rem 2rem;
  }
  section {
    display: grid;
    gap: 0.5rem;
    align-content: start;
  }
  .row {
    display: flex;
    gap: 0.6rem;
    align-items: center;
    justify-content: space-between;
    padding: 0.35rem 0;
    border-bottom: 1px solid var(--rule);
  }
  .row dd {
    --card-width: 2.5rem;
    --card-overlap: -0.45;
    display: flex;
    gap: 0.6rem;
    align-items: center;
    white-space: nowrap;
  }
</style>
