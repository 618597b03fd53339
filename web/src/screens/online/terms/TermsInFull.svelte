<!-- @component What is on offer, for a player who may never have played it. -->
<script lang="ts">
  import type { Terms } from "../../../api/protocol";
  import { GAMES, matchAbout, matchName, variantOf } from "../../../ui/games/words";

  const { terms }: { terms: Terms } = $props();
  const { game, target, match, own_count, muggins, rated } = $derived(terms);
</script>

<ul>
  <li><b>{GAMES[game].name} to {target}.</b> {GAMES[game].about}</li>
  {#if match}<li><b>{matchName(match)}.</b> {matchAbout(match, variantOf(terms))}</li>{/if}
  {#if own_count}
    <li>
      <b>Own counting, {muggins ? "with" : "without"} muggins.</b>
      You each count your own hands, and
      {muggins ? "the other player pegs whatever you miscount" : "a miscount is put right"}.
    </li>
  {/if}
  {#if rated}<li><b>Rated.</b> The result changes your rating.</li>{/if}
</ul>

<style>
  ul {
    display: grid;
    gap: 0.35rem;
    margin-top: 0.5rem;
    padding: 0.5rem 0.7rem;
    border-radius: 0.4rem;
    background: #7a4d2a17;
    line-height: 1.2;
    list-style: none;
  }
</style>
