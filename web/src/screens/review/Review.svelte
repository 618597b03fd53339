<!-- @component /review/ID and /review/imported/ID. With `at`, that moment is set out on the table. -->
<script lang="ts">
  import type { Reviewed } from "../../api/protocol";
  import { Query } from "../../api/query.svelte";
  import { me } from "../../player/guest.svelte";
  import Page from "../../ui/page/Page.svelte";
  import Pending from "../../ui/page/Pending.svelte";
  import { router } from "../../ui/router.svelte";
  import { Perspective } from "./perspective";
  import Replay from "./Replay.svelte";
  import Summary from "./Summary.svelte";

  const parts = $derived(router.path.split("/").slice(2));
  const imported = $derived(parts[0] === "imported");
  const id = $derived(parts[imported ? 1 : 0] ?? "");
  const source = $derived(`/${imported ? "imports" : "games"}/${id}`);
  // The address changes a moment before this screen is taken down.
  const query = new Query<Reviewed>(() =>
    router.path.startsWith("/review") ? `${source}/review` : null,
  );

  const perspective = $derived.by(() => {
    if (!query.value) return null;
    const { review, seat } = query.value;
    const played = !imported || review.players[seat] === me.guest?.name;
    // An address from when there were only two chairs says "other".
    const asked = router.query("chair")?.replace("other", `${1 - seat}`);
    const chair = review.players.findIndex((_, each) => `${each}` === asked);
    return new Perspective(review, chair < 0 ? seat : chair, played ? seat : null);
  });
  const at = $derived(Number(router.query("at") ?? NaN));
  const back = $derived(imported ? "/games/imported" : "/games");
  /** The table was reached from the summary, which is the page before it in the history. */
  let cameFromSummary = false;

  function change(name: string, value: string | number | null, replace: boolean): void {
    const kept = [...new URLSearchParams(location.search)].filter(([key]) => key !== name);
    const query = `${new URLSearchParams(value === null ? kept : [...kept, [name, `${value}`]])}`;
    router.go(router.path + (query && `?${query}`), { replace });
  }
</script>

{#if perspective?.review.moments[at]}
  <Replay
    {perspective}
    {at}
    ongo={(moment) => change("at", moment, true)}
    onleave={() => (cameFromSummary ? history.back() : change("at", null, true))}
  />
{:else}
  <Page title="Review" {back} mood={perspective ? "idle" : "thinking"}>
    {#if perspective}
      <Summary
        {perspective}
        {source}
        warnings={query.value?.warnings ?? []}
        proof={imported ? null : `/fair/${id}`}
        onsee={(moment) => ((cameFromSummary = true), change("at", moment, false))}
        onswap={(seat) => change("chair", seat === query.value?.seat ? null : seat, true)}
      />
    {:else}
      <Pending {query} words="Quincy is going over the game…" />
    {/if}
  </Page>
{/if}
