<!-- @component Under an online game's result: a rematch, or the way back to the lobby. -->
<script lang="ts">
  import { tick, untrack } from "svelte";
  import type { Match } from "../connection/protocol";
  import Button from "../parts/Button.svelte";
  import { notices } from "../parts/notices.svelte";
  import { screen } from "../parts/screen.svelte";
  import { router } from "../router.svelte";
  import { focusNextMove } from "../table/keys";
  import { other, type Seat } from "../table/steps";
  import { match } from "./match/match.svelte";

  /** A tap meant for the cards must not land on these as they appear. */
  const DEAF_FOR = 500;

  const { facts, seat }: { facts: Match; seat: Seat } = $props();

  const possible = $derived(facts.opponent_here && !match.blocked);
  const asked = $derived(facts.rematch[seat]);
  const news = $derived.by(() => {
    if (!facts.opponent_here) {
      // A forfeit's own words have said so already.
      const told = match.sitting.view?.result?.ending !== "pegged_out";
      return told ? "" : `${match.opponent} has gone.`;
    }
    if (!possible) return "";
    if (asked) return "You have asked for a rematch…";
    return facts.rematch[other(seat)] ? `${match.opponent} wants a rematch!` : "";
  });
  $effect(() => {
    const text = news;
    untrack(() => notices.announce(text));
  });
  $effect(() => {
    if (!possible) void tick().then(focusNextMove);
  });

  let deaf = $state(true);
  $effect(() => {
    void possible;
    deaf = true;
    const timer = setTimeout(() => (deaf = false), DEAF_FOR);
    return () => clearTimeout(timer);
  });
</script>

<div class={["ending", screen.shape]}>
  <p>{news}</p>
  {#if possible}
    <Button tone="gold" data-next disabled={asked} busy={deaf} onclick={() => match.rematch()}>
      Rematch
    </Button>
  {/if}
  <Button busy={deaf} onclick={() => router.go(`/review/${facts.game}`)}>Review</Button>
  <Button
    tone={possible ? "cream" : "gold"}
    data-next={!possible || undefined}
    busy={deaf || match.leaving}
    onclick={() => match.leave()}
  >
    Back to lobby
  </Button>
</div>

<style>
  .ending {
    --button-pad: 0.7em;
    display: flex;
    flex: 1;
    flex-wrap: wrap;
    gap: 0.5rem;
    justify-content: center;
  }
  .tall {
    --button-pad: 0.4em;
    --button-text: min(1.05rem, 4.5vw);
    column-gap: 0.35rem;
  }
  p {
    width: 100%;
    height: 1.2em;
    margin-top: -0.4rem;
    color: #fff;
    font-weight: 800;
    line-height: 1.2;
    text-shadow: 0 1px 2px #000a;
  }
</style>
