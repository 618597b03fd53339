<!-- @component Under a slow game's result: the match's next game or a rematch, and the review. -->
<script lang="ts">
  import { Attempt } from "../../api/attempt.svelte";
  import { request } from "../../api/http";
  import type { Destination, SlowTable } from "../../api/protocol";
  import { notices } from "../../player/notices.svelte";
  import Button from "../../ui/controls/Button.svelte";
  import { router } from "../../ui/router.svelte";
  import type { Company } from "../online/table/company";
  import EndingRow from "../online/table/EndingRow.svelte";
  import AddFriend from "../online/talk/AddFriend.svelte";
  import { ratingChange } from "../ratings/change.svelte";
  import type { SlowGame } from "./game.svelte";

  const { game, details, company }: { game: SlowGame; details: SlowTable; company: Company } =
    $props();

  const rating = ratingChange(() => (details.rated ? game.id : null));
  const attempt = new Attempt();

  async function goOn(): Promise<void> {
    await game.noteSeen();
    // With `on`, it does not lead back here even if that was lost.
    if (details.next_game) return router.go(`/slow/${details.next_game}?on`, { replace: true });
    const { id, kind } = await request<Destination>("POST", `/slow/${game.id}/rematch`);
    router.go(kind === "slow" ? `/slow/${id}` : `/offer/${id}`, { replace: true });
  }

  async function press(): Promise<void> {
    if (!(await attempt.make(goOn))) notices.warn(attempt.failure!.message);
  }
</script>

<EndingRow news={rating.words}>
  <Button tone="gold" data-next busy={attempt.busy} onclick={press}>
    {details.next_game ? "Next game" : "Rematch"}
  </Button>
  <Button onclick={() => router.go(`/review/${game.id}`)}>Review</Button>
  {#if company.isTwo}<AddFriend person={company.people[0]} />{/if}
</EndingRow>
