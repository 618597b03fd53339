<!-- @component One player's place in a night, the reason for it, and their card. -->
<script lang="ts">
  import Dialog from "../../../ui/dialog/Dialog.svelte";
  import { resultsOf, type Visit } from "../visit.svelte";
  import { cardSaid, tieBreak } from "../words";
  import Scorecard from "./Scorecard.svelte";

  interface Props {
    visit: Visit;
    /** The night's. */
    id: string;
    member: string;
    onclose: () => void;
  }
  const { visit, id, member, onclose }: Props = $props();

  const results = resultsOf(
    () => visit,
    () => id,
  );
  const rows = $derived(results.value?.night.standings ?? []);
  const at = $derived(rows.findIndex((row) => row.id === member));
  const reasons = $derived(
    [at, at + 1].map((n) => (rows[n - 1] && rows[n] ? tieBreak(rows[n - 1], rows[n]) : "")),
  );
</script>

<Dialog title="Scorecard" {onclose}>
  <div>
    {#if results.value && rows[at]}
      {const { night, games } = $derived(results.value)}
      <h3><bdi>{rows[at].name}</bdi>, in place {rows[at].place}</h3>
      <p>{cardSaid(rows[at].card)}.</p>
      {#each reasons.filter(Boolean) as reason, place (place)}<p><b>{reason}</b></p>{/each}
      <Scorecard
        {night}
        {member}
        games={games.filter(({ players }) => players.some((each) => each.id === member))}
      />
      <p>
        A win is 2 game points, or 3 if it is by 31 or more. The spread adds up the margins, won and
        lost.
      </p>
    {:else}
      <p role="status">{results.error || "Fetching the card…"}</p>
    {/if}
  </div>
</Dialog>

<style>
  div {
    display: grid;
    grid-template-columns: 100%;
    gap: 0.6rem;
  }
  :is(h3, p) {
    overflow-wrap: anywhere;
  }
</style>
