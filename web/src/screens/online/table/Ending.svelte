<!-- @component Under an online game's result: a rematch, or the way back to the lobby. -->
<script lang="ts">
  import { tick, untrack } from "svelte";
  import { Attempt } from "../../../api/attempt.svelte";
  import type { OnlineTable } from "../../../api/protocol";
  import { notices } from "../../../player/notices.svelte";
  import { focusNextMove } from "../../../table/keys";
  import { other, type Seat } from "../../../table/state/steps";
  import Button from "../../../ui/controls/Button.svelte";
  import { router } from "../../../ui/router.svelte";
  import { screen } from "../../../ui/screen.svelte";
  import { online } from "./game.svelte";

  /** A tap meant for the cards must not land on these as they appear. */
  const IGNORE_TAPS_FOR = 500;

  const { details, seat }: { details: OnlineTable; seat: Seat } = $props();

  const attempt = new Attempt();
  const offered = $derived(details.players[other(seat)]!.rematch);
  const possible = $derived(online.rival!.here && !online.blocked && (offered || !online.refused));
  const asked = $derived(details.players[seat]!.rematch);
  const news = $derived.by(() => {
    if (!online.rival!.here) {
      // A forfeit's own words have said so already.
      const result = online.gameState.view?.result;
      const told = result?.ending !== "pegged_out" && result?.winner !== null;
      return told ? "" : `${online.opponent} has gone.`;
    }
    if (!possible) return online.blocked ? "" : "No rematch this time.";
    if (asked) return "You have asked for a rematch…";
    return offered ? `${online.opponent} wants a rematch!` : "";
  });
  $effect(() => {
    const text = news;
    untrack(() => notices.announce(text));
  });
  $effect(() => {
    if (!possible) void tick().then(focusNextMove);
  });

  async function askRematch(): Promise<void> {
    if (await attempt.make({ type: "rematch", game: details.game })) return;
    if (attempt.failure!.code === "unavailable") online.refused = true;
    notices.warn(attempt.failure!.message);
  }

  let ignoringTaps = $state(true);
  $effect(() => {
    void possible;
    ignoringTaps = true;
    const timer = setTimeout(() => (ignoringTaps = false), IGNORE_TAPS_FOR);
    return () => clearTimeout(timer);
  });
</script>

<div class={["ending", screen.shape]}>
  <p>{news}</p>
  {#if possible}
    <Button
      tone="gold"
      data-next
      disabled={asked}
      busy={ignoringTaps || attempt.busy || online.leaving}
      onclick={askRematch}
    >
      Rematch
    </Button>
  {/if}
  {#if online.gameState.view?.deal}<Button
      busy={ignoringTaps}
      onclick={() => router.go(`/review/${details.game}`)}
    >
      Review
    </Button>{/if}
  <Button
    tone={possible ? "cream" : "gold"}
    data-next={!possible || undefined}
    busy={ignoringTaps || online.leaving}
    onclick={() => online.leave()}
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
