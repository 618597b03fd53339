<!-- @component The middle of the table: the deck and starter, whatever is passed in, and the crib. -->
<script lang="ts">
  import type { Snippet } from "svelte";
  import type { DealView } from "../../api/protocol";
  import { upTo } from "../../art/draw";
  import Card from "../../ui/cards/Card.svelte";
  import { screen } from "../../ui/screen.svelte";
  import { cardName } from "../../ui/words";
  import Stack from "../cards/Stack.svelte";

  interface Props {
    deal: DealView;
    /** "Your crib" */
    crib: string;
    /** The spot that a new card in the crib comes from. */
    cribFrom: string;
    /** The ids of the cards that are on their way back to the deck. */
    gathered?: string[];
    /** Given while the deck is there to be cut. */
    oncut?: () => void;
    /** No pile lies between them, so on a phone they can be larger. */
    roomy?: boolean;
    /** On a phone they give up room to a pile that can be long. */
    narrow?: boolean;
    /** The crib lies on the left, which is its owner's side. */
    mirrored?: boolean;
    children?: Snippet;
  }
  const {
    deal,
    crib,
    cribFrom,
    gathered = [],
    oncut,
    roomy,
    narrow,
    mirrored,
    children,
  }: Props = $props();

  const TILTS = [-3, 2, -1, 4];
  const inCrib = $derived([
    ...upTo(deal.crib_holds - deal.discards.length).map((place) => `unseen-${place}`),
    ...deal.discards,
  ]);
</script>

<div class={["middle", screen.shape, { roomy, narrow, mirrored }]}>
  <Stack
    label={deal.starter ? "Starter" : "Deck"}
    spot="deck"
    side={mirrored ? "right" : "left"}
    ontap={oncut}
  >
    <div class="deck"><Card /></div>
    {#each gathered as id (id)}<div class="gathered"><Card {id} /></div>{/each}
    {#if deal.starter}
      <Card
        card={deal.starter}
        id="{deal.number}-{deal.starter}"
        from="deck"
        label="Starter: {cardName(deal.starter)}"
      />
    {/if}
  </Stack>
  <div class="centre">{@render children?.()}</div>
  <Stack label={crib} spot="crib" side={mirrored ? "left" : "right"}>
    {#each inCrib as card, place (card)}
      <div class="tilted" style:--tilt="{TILTS[place]}deg">
        <Card id="{deal.number}-{card}" from={cribFrom} order={place % 2} />
      </div>
    {/each}
  </Stack>
</div>

<style>
  .middle {
    display: grid;
    grid-template: 100% / var(--side) minmax(0, 1fr) var(--side);
    column-gap: 0.3rem;
    height: 100%;
  }
  .wide {
    --side: 8.6rem;
  }
  .low {
    --side: 6.2rem;
    --stack-label: 1.35rem;
    --stack-text: 0.85rem;
  }
  .tall {
    --side: 18%;
    --stack-label: 2.3rem;
    --stack-text: 0.88rem;
  }
  .tall.roomy {
    --side: var(--stack-width, 27%);
    --stack-label: 1.5rem;
    --stack-text: 0.95rem;
  }
  .short.roomy {
    --side: 20%;
    --stack-label: 2.2rem;
    --stack-text: 0.85rem;
  }
  .narrow:is(.short, .low) {
    --side: 3.1rem;
    --stack-label: 2.1rem;
    --stack-text: 0.78rem;
    column-gap: 0.15rem;
  }
  .narrow.low {
    --side: max(3.6rem, 14%);
  }
  .mirrored > :global(:first-child) {
    order: 1;
  }
  .mirrored > :global(:last-child) {
    order: -1;
  }
  .centre {
    position: relative;
  }
  .deck {
    --card-shadow:
      1px 1px #b9a67f, 2px 2px #fffaf0, 3px 3px #b9a67f, 4px 4px #fffaf0, 4px 5px 5px #0008;
  }
  .gathered {
    --card-shadow: none;
  }
  .tilted > :global(*) {
    rotate: var(--tilt);
  }
</style>
