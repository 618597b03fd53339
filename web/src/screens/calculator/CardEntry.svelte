<!--
@component
Cards by tapping or typing. A suit tapped after the first rank means that every card will have one.
-->
<script lang="ts">
  import { tick } from "svelte";
  import Suit from "../../art/cards/Suit.svelte";
  import { me } from "../../player/guest.svelte";
  import Card from "../../ui/cards/Card.svelte";
  import { figure, RANKS, SUITS } from "../../ui/cards/keys";
  import Button from "../../ui/controls/Button.svelte";
  import { cardName } from "../../ui/words";
  import { padded, type Slots } from "./slots";

  interface Props {
    slots: Slots;
    /** The slots are of an earlier text, as this one has not been understood yet. */
    unread: boolean;
    /** The last card is the starter. */
    starter: boolean;
    text: string;
    onchange: (slots: Slots) => void;
  }
  let { slots, unread, starter, text = $bindable(), onchange }: Props = $props();

  let entry: HTMLElement;
  /** A rank that is waiting for its suit. */
  let pending = $state("");

  const cards = $derived(slots.filter(Boolean));
  const next = $derived(slots.indexOf(""));
  const suited = $derived(cards.some((card) => card[1]));
  const open = $derived(pending || (cards.length === 1 && !suited ? cards[0] : ""));

  async function set(chosen: Slots): Promise<void> {
    pending = "";
    onchange(chosen);
    await tick();
    // The button just pressed may have gone with the keys or with its card.
    const key = entry.querySelector<HTMLElement>(".ranks button, .typed button");
    if (document.activeElement === document.body) key?.focus();
  }

  const put = (place: number, card: string) => set(slots.with(place, card));

  function rank(tapped: string): void {
    if (suited) pending = tapped;
    else void put(next, tapped);
  }
</script>

<div class="entry" bind:this={entry}>
  <div class={["slots", { starter, unread }]} role="group" aria-label="Cards">
    {#each slots as card, place (place)}
      {const isStarter = $derived(starter && place === slots.length - 1)}
      {#if card}
        <button
          type="button"
          aria-label="Take out the {cardName(card)}{isStarter ? ', the starter' : ''}"
          onclick={() => put(place, "")}
        >
          {#if card[1]}<Card {card} label="" />{:else}<span class="bare">{figure(card)}</span>{/if}
        </button>
      {:else}
        <span class={["empty", { next: place === next }]}>
          {place === next ? figure(pending) : ""}
        </span>
      {/if}
    {/each}
  </div>
  {#if next >= 0}
    <div class="ranks" role="group" aria-label="Rank">
      {#each RANKS as each (each)}
        <Button
          tone={each === pending ? "gold" : "cream"}
          aria-label={cardName(each)}
          busy={cards.filter((card) => card[0] === each).length === 4}
          onclick={() => rank(each)}
        >
          {figure(each)}
        </Button>
      {/each}
      <Button
        icon="erase"
        aria-label="Take back"
        busy={!cards.length}
        onclick={() => (pending ? set(slots) : put(slots.findLastIndex(Boolean), ""))}
      />
    </div>
    <div class={["suits", { waiting: !open }]} role="group" aria-label="Suit">
      {#each Object.entries(SUITS) as [suit, name] (suit)}
        <Button
          aria-label={name}
          busy={!open || cards.includes(open + suit)}
          onclick={() => put(pending ? next : slots.indexOf(open), open + suit)}
        >
          <Suit {suit} fourColour={me.settings.four_colour} />
        </Button>
      {/each}
    </div>
    <p class="aside">
      {#if pending}Now tap its suit.
      {:else if suited}Tap a rank, then its suit.
      {:else if cards.length > 1}Ranks alone. For suits, start again.
      {:else}Tap a rank, then its suit. Or skip suits.{/if}
    </p>
  {:else}
    <p class="aside">Tap a card to change it.</p>
  {/if}
  <div class="typed">
    <input
      class="field"
      aria-label="Or type the cards"
      placeholder="Or type: 5H 10S JD"
      maxlength="200"
      autocomplete="off"
      autocapitalize="characters"
      spellcheck="false"
      bind:value={text}
      oninput={() => (pending = "")}
    />
    <Button onclick={() => set(padded([], slots.length))}>Clear</Button>
  </div>
</div>

<style>
  .entry {
    display: grid;
    grid-template-columns: 100%;
    gap: 0.6rem;
    container-type: inline-size;
  }
  .slots {
    --card-width: max(44px, min(4.2rem, 15dvh, 100cqw / 6 - 0.3rem));
    display: flex;
    gap: min(0.3rem, (100cqw - 264px) / 5);
    justify-content: center;
  }
  .unread {
    opacity: 0.45;
    /* Most answers come before it would show. */
    transition: opacity 0s 300ms;
  }
  .starter {
    padding-bottom: 1.1rem;
  }
  .starter > :last-child {
    position: relative;
    margin-left: 0.7rem;
  }
  .starter > :last-child::after {
    content: "Starter";
    position: absolute;
    top: calc(100% + 0.15rem);
    left: 50%;
    color: var(--ink-soft);
    font-size: 0.85rem;
    font-weight: 700;
    translate: -50%;
  }
  .bare,
  .empty {
    display: grid;
    place-content: center;
    width: var(--card-width);
    height: calc(var(--card-width) * 1.4);
    border-radius: 0.3rem;
    font-size: calc(var(--card-width) * 0.55);
    font-weight: 800;
  }
  .bare {
    background: var(--card);
    box-shadow: -1px 2px 5px #0006;
  }
  .empty {
    border: 2px dashed #8d7450;
  }
  .next {
    border: 2px solid var(--table-dark);
    background: #fff8e2;
  }
  .ranks,
  .suits {
    --button-pad: 0;
    --button-text: 1.3rem;
    display: grid;
    grid-template-columns: repeat(7, 1fr);
    gap: 0.5rem min(0.4rem, 1cqw);
  }
  @container (max-width: 336px) {
    .ranks {
      grid-template-columns: repeat(5, 1fr);
    }
  }
  .suits {
    --button-text: 1.6rem;
    grid-template-columns: repeat(4, 1fr);
  }
  .waiting {
    opacity: 0.55;
  }
  @container (min-width: 690px) {
    .ranks {
      grid-template-columns: repeat(14, 1fr);
    }
  }
  .typed {
    --button-pad: 0.6em;
    display: grid;
    grid-template-columns: minmax(0, 1fr) auto;
    gap: 0.5rem;
  }
  input::placeholder {
    color: var(--ink-soft);
    font-size: 0.95rem;
    font-weight: 500;
  }
</style>
