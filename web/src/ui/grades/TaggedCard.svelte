<!-- @component A card in a row whose cards are `--step` apart, with its tags. -->
<script lang="ts">
  import Card from "../cards/Card.svelte";
  import { cardName } from "../words";
  import type { Tag } from "./tags";

  interface Props {
    card: string;
    tags: readonly Tag[];
    /** The tags hang under the card, where there is room. Otherwise they lie on its foot. */
    below?: boolean;
  }
  const { card, tags, below = false }: Props = $props();

  const label = $derived([cardName(card), ...tags.map(({ words }) => words.toLowerCase())]);
</script>

<span class={["tagged", { advised: tags.some(({ kind }) => kind === "best") }]}>
  <Card {card} label={label.join(", ")} />
  <span class={["tags", { below }]} aria-hidden="true">
    {#each tags as { kind, words } (kind)}<span class={kind} data-tag>{words}</span>{/each}
  </span>
</span>

<style>
  .tagged {
    position: relative;
    display: block;
  }
  .advised {
    --card-shadow: 0 0 0 3px var(--advised), 0 2px 6px #0009;
  }
  .tags {
    --room: min(var(--step), var(--card-width));
    position: absolute;
    /* A tag wider than the strip of card that shows goes over the next card, not under it. */
    z-index: 1;
    bottom: 1px;
    left: 1px;
    display: grid;
    gap: 1px;
    width: calc(var(--room) - 2px);
    min-width: min-content;
    font-size: clamp(10px, var(--room) / 4.6, 0.9rem);
    font-weight: 800;
    line-height: 1;
    text-align: center;
  }
  .below {
    top: calc(100% + 0.3rem);
    bottom: auto;
  }
  [data-tag] {
    padding: 0.1em;
    border-radius: 0.25rem;
  }
  .chosen {
    color: #fff;
    background: var(--ink);
  }
  .best {
    color: var(--ink);
    background: var(--advised);
  }
</style>
