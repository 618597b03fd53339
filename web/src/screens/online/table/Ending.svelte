<!-- @component Under an online game's result: the next game or a rematch, or the way back to the lobby. -->
<script lang="ts">
  import { tick, untrack } from "svelte";
  import { Attempt } from "../../../api/attempt.svelte";
  import { notices } from "../../../player/notices.svelte";
  import { focusNextMove } from "../../../table/keys";
  import Button from "../../../ui/controls/Button.svelte";
  import { router } from "../../../ui/router.svelte";
  import { ratingChange } from "../../ratings/change.svelte";
  import { earlyTaps } from "../earlyTaps.svelte";
  import AddFriend from "../talk/AddFriend.svelte";
  import { isBlocked } from "../talk/phrases";
  import EndingRow from "./EndingRow.svelte";
  import { online } from "./game.svelte";
  import { canPlayOn, newsOf } from "./playingOn";

  const { game }: { game: string } = $props();

  const attempt = new Attempt();
  const view = $derived(online.gameState.view!);
  const prospect = $derived({
    company: online.company!,
    result: view.result!,
    inMatch: online.inMatch,
    unfinished: !!view.match && !view.match.is_over,
    asked: online.askedForMore,
    blocked: online.company!.staying.some(isBlocked),
    refused: online.refused,
  });
  const possible = $derived(canPlayOn(prospect));
  const rating = ratingChange(() => (online.details?.rated ? game : null));
  const news = $derived(`${rating.words} ${newsOf(prospect)}`.trim());
  $effect(() => {
    const text = news;
    untrack(() => notices.announce(text));
  });
  $effect(() => {
    if (!possible) void tick().then(focusNextMove);
  });

  async function askRematch(): Promise<void> {
    if (await attempt.make({ type: "rematch", game })) return;
    if (attempt.failure!.code === "unavailable") online.refused = true;
    notices.warn(attempt.failure!.message);
  }

  const taps = earlyTaps(() => possible);
</script>

<EndingRow {news}>
  {#if possible}
    <Button
      tone="gold"
      data-next
      disabled={prospect.asked}
      busy={taps.ignored || attempt.busy || online.leaving}
      onclick={askRematch}
    >
      {online.inMatch ? "Next game" : "Rematch"}
    </Button>
  {/if}
  {#if view.deal}
    <Button busy={taps.ignored} onclick={() => router.go(`/review/${game}`)}>Review</Button>
  {/if}
  {#if !(possible && online.inMatch)}
    <Button
      tone={possible ? "cream" : "gold"}
      data-next={!possible || undefined}
      busy={taps.ignored || online.leaving}
      onclick={() => online.askToLeave()}
    >
      Back to lobby
    </Button>
  {/if}
  {#if prospect.company.isTwo && view.deal && !online.inMatch}
    <AddFriend person={prospect.company.people[0]} />
  {/if}
</EndingRow>
