<!-- @component Keys for a card: its rank, and then its suit if that is wanted. It can be typed too. -->
<script lang="ts">
  import Suit from "../../art/cards/Suit.svelte";
  import { me } from "../../player/guest.svelte";
  import { figure, RANKS, SUITS } from "../../ui/cards/keys";
  import Button from "../../ui/controls/Button.svelte";
  import { cardName } from "../../ui/words";

  const { suited = true, oncard }: { suited?: boolean; oncard: (card: string) => void } = $props();

  let rank = $state("");

  function press(key: string): void {
    if (RANKS.includes(key)) return suited ? void (rank = key) : oncard(key);
    if (rank && key in SUITS) {
      oncard(rank + key);
      rank = "";
    }
  }

  function onkeydown({ key, ctrlKey, metaKey, altKey, repeat, target }: KeyboardEvent): void {
    const isElsewhere = (target as Element).closest("input, dialog");
    if (ctrlKey || metaKey || altKey || repeat || isElsewhere || key.length > 1) return;
    if (me.settings.letter_keys) press(key.toUpperCase().replace("0", "T"));
  }
</script>

<svelte:window {onkeydown} />

<div class="keys">
  <div class="ranks" role="group" aria-label="Rank">
    {#each RANKS as each (each)}
      <Button
        tone={each === rank ? "gold" : "cream"}
        aria-label={cardName(each)}
        aria-pressed={suited ? each === rank : undefined}
        onclick={() => press(each)}
      >
        {figure(each)}
      </Button>
    {/each}
  </div>
  {#if suited}
    <div class={["suits", { waiting: !rank }]} role="group" aria-label="Suit">
      {#each Object.entries(SUITS) as [suit, name] (suit)}
        <Button aria-label={name} busy={!rank} onclick={() => press(suit)}>
          <Suit {suit} fourColour={me.settings.four_colour} />
        </Button>
      {/each}
    </div>
    <p class="aside">{rank ? "Now tap its suit." : "Tap a number or letter, then its suit."}</p>
  {/if}
</div>

<style>
  .keys {
    display: grid;
    gap: 0.55rem;
    container-type: inline-size;
  }
  :is(.ranks, .suits) {
    --button-pad: 0;
    --button-text: 1.3rem;
    display: grid;
    grid-template-columns: repeat(auto-fill, minmax(max(44px, 12.5cqw), 1fr));
    gap: 0.45rem 0.25rem;
  }
  .suits {
    --button-text: 1.6rem;
    grid-template-columns: repeat(4, 1fr);
  }
  .waiting {
    opacity: 0.55;
  }
</style>
