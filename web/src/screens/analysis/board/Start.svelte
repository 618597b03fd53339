<!-- @component Where the entries begin: the game, the score and who deals. It folds once they have. -->
<script lang="ts">
  import Button from "../../../ui/controls/Button.svelte";
  import { router } from "../../../ui/router.svelte";
  import Choice from "../../../ui/controls/Choice.svelte";
  import GameChooser from "../../../ui/games/GameChooser.svelte";
  import { variantOf } from "../../../ui/games/words";
  import { namesIn, sidesIn } from "../words";
  import type { Line } from "./line.svelte";

  const { line }: { line: Line } = $props();
  const { variant, dealer, scores, cards } = $derived(line.entered);
  const names = $derived(namesIn(variant));
  // Not at the first card, which would move the keys from under the finger.
  const isFresh = $derived(cards.length < variant.dealt && !cards.includes("skip"));
</script>

{#if isFresh}
  <Button onclick={() => router.go("/analysis/pegging")}>Just score the pegging</Button>
{/if}
<details open={isFresh}>
  <summary>The score at the start, and who deals</summary>
  <div class="fields">
    <div class="scores">
      {#each sidesIn(variant) as name, side (side)}
        <label>
          {name === "You" ? "Your" : `${name}’s`} score
          <input
            class="field"
            inputmode="numeric"
            maxlength="3"
            autocomplete="off"
            value={scores[side]}
            oninput={(event) =>
              line.change({ scores: scores.with(side, event.currentTarget.value) })}
            onfocus={(event) => event.currentTarget.select()}
          />
        </label>
      {/each}
    </div>
    <Choice
      label="Who deals?"
      options={{ ...names } as unknown as Record<string, string>}
      value={`${dealer}`}
      onchange={(to) => line.change({ dealer: +to })}
    />
    <GameChooser
      single
      choice={{ ...variant, match: null }}
      onchange={(choice) => line.change({ variant: variantOf(choice) })}
    />
  </div>
</details>
{#if line.scoreFault}<p class="trouble" role="alert">{line.scoreFault}</p>{/if}

<style>
  summary {
    position: relative;
    align-content: center;
    min-height: 44px;
    color: #8f2416;
    font-weight: 700;
    cursor: pointer;
  }
  .fields {
    display: grid;
    grid-template-columns: 100%;
    gap: 0.6rem;
    padding-block: 0.3rem 0.7rem;
    border-bottom: 1px solid var(--rule);
  }
  .scores {
    display: flex;
    gap: 0.6rem;
    align-items: end;
  }
  label {
    display: grid;
    flex: 1;
    gap: 0.25rem;
    grid-template-columns: 100%;
    min-width: 0;
    font-size: 0.95rem;
    font-weight: 800;
  }
</style>
