<!-- @component How this game is won, and the match if there is one. -->
<script lang="ts">
  import Heading from "../../ui/dialog/Heading.svelte";
  import { matchAbout, matchName } from "../../ui/games/words";
  import type { Playing } from "./playing";

  const { variant, match }: Playing = $props();
  const { target, seats, sides, skunk_line, double_skunk_line } = $derived(variant);
</script>

<Heading>Winning</Heading>
<p>
  The game ends the moment someone reaches {target}, even in the middle of a hand.
  {#if double_skunk_line}
    A loser with fewer than {skunk_line} is <b>skunked</b>, and with fewer than {double_skunk_line}
    <b>double skunked</b>. A small board marks these lines S and SS.
  {:else}
    A loser with fewer than {skunk_line} is <b>skunked</b>. A small board marks this line S.
  {/if}
  {#if sides > 2}Each of the two losers is judged by their own score.{/if}
</p>
<p>
  {seats > sides ? "Each side has" : "You each have"} two pegs. The back one hops over the front one,
  so the gap shows your last score.
</p>

{#if match}
  <Heading>The match</Heading>
  <p>
    <b>{matchName(match)}.</b>
    {matchAbout(match, variant)}
    {#if match.kind === "best_of"}
      A skunk is still one win.
    {:else if sides > 2}
      The lowest score says which it is.
    {/if}
  </p>
  <p>
    You cut for the first game’s deal. After that, {sides > 2 ? "the lowest score" : "the loser"}
    deals first.
    {#if seats > 2}
      Between {seats > sides ? "partners" : "equal scores"}, it is the first to the left of the last
      dealer.
    {/if}
  </p>
{/if}
