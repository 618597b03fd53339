<!-- @component A hand or crib face up beside the starter, as large as the box allows. -->
<script lang="ts">
  import type { DealView, ShowView } from "../../api/protocol";
  import Card from "../../ui/cards/Card.svelte";
  import { fit } from "../../ui/fit";
  import { screen } from "../../ui/screen.svelte";
  import { cardName } from "../../ui/words";

  interface Props {
    deal: DealView;
    show: ShowView;
    title: string;
    /** The spot that the cards come from. */
    from: string;
    /** The cards of the line being counted. */
    lifted: readonly string[];
    /** Without the words beneath. */
    bare?: boolean;
  }
  const { deal, show, title, from, lifted, bare }: Props = $props();
  const starter = $derived(deal.starter!);
</script>

<div class="box">
  <div
    class={["shown", screen.shape, { bare }]}
    role="group"
    aria-label="Cards shown"
    style:--cards={show.cards.length}
  >
    <span class="spot" data-spot={from.startsWith("seat") ? undefined : from}></span>
    <div class="cards">
      {#each show.cards as card, order (card)}
        <div class={{ lifted: lifted.includes(card) }}>
          <Card {card} id="{deal.number}-{card}" {from} {order} />
        </div>
      {/each}
    </div>
    <div class={{ lifted: lifted.includes(starter) }}>
      <Card card={starter} id="{deal.number}-{starter}" label="Starter: {cardName(starter)}" />
    </div>
    {#if !bare}
      <p class="title" {@attach fit(title)}>{title}</p>
      <p aria-hidden="true">Starter</p>{/if}
  </div>
</div>

<style>
  .box {
    height: 100%;
    container-type: size;
  }
  .shown {
    --label: 2.4rem;
    --card-width: min((100cqh - var(--label)) / 1.58, 100cqw / 4.5, 7.5rem);
    position: relative;
    display: grid;
    grid-template: auto var(--label) / calc(var(--card-width) * (var(--cards) * 0.75 + 0.25)) var(
        --card-width
      );
    column-gap: calc(var(--card-width) * 0.22);
    place-content: center;
    height: 100%;
    padding-top: calc(var(--card-width) * 0.18);
    font-size: 1.15rem;
  }
  .tall,
  .low {
    --label: 1.45rem;
    font-size: 0.95rem;
  }
  .short {
    --label: 1.15rem;
    font-size: 0.85rem;
  }
  .bare {
    --label: 0px;
  }
  .spot {
    position: absolute;
    top: 60%;
    left: 40%;
    width: var(--card-width);
    height: 40%;
  }
  .cards {
    display: grid;
    grid-template-columns: repeat(var(--cards), calc(var(--card-width) * 0.75));
  }
  .shown div {
    transition: translate 160ms ease-out;
  }
  .cards > div {
    position: relative;
    width: var(--card-width);
  }
  .lifted {
    --card-shadow: 0 0 0 3px var(--gold-light), 0 0.4rem 0.7rem #0008;
    translate: 0 calc(var(--card-width) * -0.16);
  }
  p {
    align-self: end;
    max-height: 100%;
    font-size: calc(1em * var(--fit, 1));
    font-weight: 600;
    line-height: 1.15;
    text-align: center;
    white-space: nowrap;
  }
  .title {
    font-weight: 800;
  }
  .wide p {
    align-self: center;
  }
  .wide .title {
    font-size: calc(1.3em * var(--fit, 1));
  }
  /* Beside a long count or the number pad on a small phone, the starter goes under the cards. */
  @container (max-width: 153px) {
    .shown {
      --card-width: min(100cqh / 3.2, 100cqw / 2.65);
      grid-template: auto auto / auto minmax(0, 1fr);
      row-gap: calc(var(--card-width) * 0.2);
    }
    .cards {
      grid-column: 1 / -1;
      grid-template-columns: repeat(var(--cards), calc(var(--card-width) * 0.55));
    }
    .title {
      display: none;
    }
    p {
      place-self: center start;
    }
  }
</style>
