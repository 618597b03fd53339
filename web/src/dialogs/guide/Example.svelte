<!-- @component A way to score, pictured. Cards are written with spaces between. -->
<script lang="ts">
  import type { Snippet } from "svelte";
  import CardRow from "../../ui/cards/CardRow.svelte";

  interface Props {
    name: string;
    points: string;
    cards: string;
    starter?: string;
    children: Snippet;
  }
  const { name, points, cards, starter, children }: Props = $props();
</script>

<figure>
  <div><CardRow cards={cards.split(" ")} {starter} /></div>
  <figcaption><b>{name}: <span>{points}</span></b> {@render children()}</figcaption>
</figure>

<style>
  figure {
    display: flex;
    flex-wrap: wrap;
    gap: 0.4rem 0.9rem;
    align-items: center;
    padding: 0.5rem;
    border-radius: 0.5rem;
    background: #7a4d2a17;
  }
  div {
    --card-width: 3rem;
    --card-overlap: -0.45;
    display: grid;
    min-width: 6.4rem;
    justify-content: center;
  }
  figcaption {
    flex: 1 1 10.5rem;
    font-size: 1rem;
    line-height: 1.3;
  }
  b {
    display: block;
  }
  span {
    color: #8f2416;
  }
</style>
