<!-- @component /review/ID and /review/imported/ID. With `at`, that moment is set out on the table. -->
<script lang="ts">
  import type { Reviewed } from "../../connection/protocol";
  import { me } from "../../connection/guest.svelte";
  import { router } from "../../router.svelte";
  import { other } from "../../table/steps";
  import { Asked } from "../asked.svelte";
  import Page from "../parts/Page.svelte";
  import Pending from "../parts/Pending.svelte";
  import { Reading } from "./reading";
  import Replay from "./Replay.svelte";
  import Summary from "./Summary.svelte";

  const parts = $derived(router.path.split("/").slice(2));
  const imported = $derived(parts[0] === "imported");
  const id = $derived(parts[imported ? 1 : 0] ?? "");
  const source = $derived(`/${imported ? "imports" : "games"}/${id}`);
  // The address changes a moment before this screen is taken down.
  const asked = new Asked<Reviewed>(() =>
    router.path.startsWith("/review") ? `${source}/review` : null,
  );

  const swapped = $derived(router.query("chair") === "other");
  const reading = $derived.by(() => {
    if (!asked.value || !asked.current) return null;
    const { review, seat } = asked.value;
    const played = !imported || review.players[seat] === me.guest?.name;
    return new Reading(review, swapped ? other(seat) : seat, played ? seat : null);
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

{#if reading?.review.moments[at]}
  <Replay
    {reading}
    {at}
    ongo={(moment) => change("at", moment, true)}
    onleave={() => (cameFromSummary ? history.back() : change("at", null, true))}
  />
{:else}
  <Page title="Review" {back} mood={reading ? "idle" : "thinking"}>
    {#if reading}
      <Summary
        {reading}
        {source}
        proof={imported ? null : `/fair/${id}`}
        onsee={(moment) => ((cameFromSummary = true), change("at", moment, false))}
        onswap={() => change("chair", swapped ? null : "other", true)}
      />
    {:else}
      <Pending {asked} words="Quincy is going over the game…" />
    {/if}
  </Page>
{/if}
