<!-- @component Under a club game's result: the next game if it is ready, or the way back to the club. -->
<script lang="ts">
  import { Attempt } from "../../../api/attempt.svelte";
  import { inbox } from "../../../player/inbox.svelte";
  import { notices } from "../../../player/notices.svelte";
  import Button from "../../../ui/controls/Button.svelte";
  import { isolated } from "../../../ui/names";
  import { router } from "../../../ui/router.svelte";
  import { earlyTaps } from "../../online/earlyTaps.svelte";
  import EndingRow from "../../online/table/EndingRow.svelte";
  import { online } from "../../online/table/game.svelte";
  import { answerCall } from "./answer";

  const { game, club }: { game: string; club: string } = $props();

  const called = $derived(inbox.contents.clubs.find(({ id, call }) => id === club && call));
  const isCalled = $derived(!!called);
  const news = $derived(
    called ? `Your game with ${isolated(called.call!.opponent)} is ready.` : "",
  );
  const attempt = new Attempt();
  const taps = earlyTaps(() => isCalled);

  async function playOn(): Promise<void> {
    if (!(await attempt.make(() => answerCall(called!)))) notices.warn(attempt.failure!.message);
  }
</script>

<EndingRow {news}>
  {#if called}
    <Button tone="gold" data-next busy={taps.ignored || attempt.busy} onclick={playOn}>
      Next game
    </Button>
  {/if}
  {#if online.gameState.view?.deal}
    <Button busy={taps.ignored} onclick={() => router.go(`/review/${game}`)}>Review</Button>
  {/if}
  <Button
    tone={called ? "cream" : "gold"}
    data-next={!called || undefined}
    busy={taps.ignored}
    onclick={() => router.go(`/club/${club}`, { replace: true })}
  >
    Back to club
  </Button>
</EndingRow>
