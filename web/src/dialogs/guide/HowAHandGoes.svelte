<!-- @component The steps of one deal, in this game. -->
<script lang="ts">
  import type { Variant } from "../../api/protocol";
  import Heading from "../../ui/dialog/Heading.svelte";
  import { inWords, soManyCards } from "../../ui/words";

  const { variant }: { variant: Variant } = $props();
  const { seats, sides, dealt, discards, kept, from_pack, for_last, one_count } = $derived(variant);
  const two = $derived(seats === 2);
</script>

<Heading>How a hand goes</Heading>
<ol>
  <li>
    <b>The deal.</b>
    {#if two}
      Cut, and the lower card deals first. After that you take turns.
    {:else}
      Cut, and the lowest card deals first. After that the deal passes to the left.
    {/if}
    Each player gets {soManyCards(dealt)}.
    {#if for_last}
      Once a game, before the first deal, the player who is not dealing pegs {for_last} “for last”.
    {/if}
  </li>
  <li>
    <b>The crib.</b> Each throws {soManyCards(discards)} to the crib, face down, and keeps
    {inWords(kept)}.
    {#if from_pack}One more goes in from the pack.{/if}
    They make an extra hand for the dealer{seats > sides ? "’s side" : ""}.
  </li>
  <li>
    <b>The starter.</b>
    {two ? "The other player" : "The player on the dealer’s left"}, called pone, cuts and one card
    is turned up. A jack gives the dealer 2 “for his heels”.
  </li>
  <li>
    <b>The play.</b> Pone leads. Lay cards in turn{two ? "" : ", to the left"}, adding them up as
    you go, and never pass 31.
    {#if one_count}There is only one count, so some cards may never be laid.{/if}
  </li>
  <li>
    <b>The show.</b>
    {#if two}
      Pone’s hand is counted, then the dealer’s, then the crib.
    {:else}
      Pone’s hand is counted, then each to the left, ending with the dealer’s. Then the crib.
    {/if}
    {#if one_count}Cards that were not laid count too.{/if}
  </li>
</ol>
