<script lang="ts">
  import type { Variant } from "../../api/protocol";
  import Heading from "../../ui/dialog/Heading.svelte";

  const { variant }: { variant: Variant } = $props();
  const { seats, sides, discards, one_count } = $derived(variant);
</script>

<Heading>Tips for beginners</Heading>
<ul>
  <li>
    <b>Fives are precious.</b> Sixteen cards count ten, and each makes fifteen with a five. Keep
    fives out of {seats > 2 ? "an opponent’s" : "the other player’s"} crib.
  </li>
  <li>
    <b>A four is a safe lead,</b> as no one card can bring it to fifteen. A five is a poor one.
  </li>
  <li><b>Avoid leaving the count at 5 or 21.</b> Any ten or court card then scores two.</li>
  {#if discards > 1}
    <li><b>Feed your own crib</b> fives, pairs, and two cards that make fifteen.</li>
    <li><b>Starve the other crib</b> with cards far apart, such as a king and a seven.</li>
  {:else}
    <li><b>Keep your best four.</b> Of two cards that you can spare, a king helps a crib least.</li>
  {/if}
  {#if one_count}
    <li>
      <b>The crib is bigger than your hand,</b> so what you throw matters as much as what you keep.
    </li>
  {:else if seats > sides}
    <li><b>Your partner’s crib is yours too.</b> Feed it as you would your own.</li>
  {:else if seats > 2}
    <li><b>The player on your left follows you.</b> Take most care when they are nearly home.</li>
  {/if}
</ul>
