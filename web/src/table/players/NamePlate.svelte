<!-- @component The name at a chair, with its side's peg. On their turn it is lit, and points at them. -->
<script lang="ts">
  import PegMark from "../../ui/cards/PegMark.svelte";
  import { fit } from "../../ui/fit";
  import { screen } from "../../ui/screen.svelte";
  import type { Seat, Seating } from "../seating";
  import Tag from "./Tag.svelte";

  interface Props {
    seating: Seating;
    seat: Seat;
    due: boolean;
    deals: boolean;
  }
  const { seating, seat, due, deals }: Props = $props();

  const { name, seed, tag } = $derived(seating.players[seat]);
  const written = $derived(seating.brief(seat, screen.shape === "wide" ? 13 : 9));
</script>

<div class="name-plate">
  <p class={["slate", { due }]}>
    <PegMark lane={seating.laneOf(seat)} />
    <bdi title={name} {@attach fit(written)}>{written}</bdi>
    {#if due}<span class="unseen">is to move</span>{/if}
  </p>
  <div class="tags">
    {#if seat === seating.partner}<Tag kind="partner">
        <span class="unseen">is your</span> partner
      </Tag>{/if}
    {#if deals}<Tag kind="crib"><span class="unseen">has the</span> crib</Tag>{/if}
    {#if tag && seed !== undefined}<Tag kind="plain">{tag}</Tag>{/if}
  </div>
</div>

<style>
  .name-plate {
    position: relative;
    z-index: 1;
    display: grid;
    grid-template: auto 1em / minmax(0, 1fr);
    place-items: stretch center;
    align-self: end;
  }
  p {
    position: relative;
    display: flex;
    gap: 0.3em;
    align-items: center;
    justify-content: center;
    min-width: min(100%, 6em);
    max-width: 100%;
    height: 1.5em;
    padding: 0 0.3em;
    border: 2px solid #c4915a;
    border-radius: 0.35rem;
    box-shadow: 0 2px 4px #0008;
  }
  bdi {
    min-width: 0;
    font-size: calc(1em * var(--fit, 1));
    font-weight: 700;
    line-height: 1;
    white-space: nowrap;
  }
  .due {
    --mine: var(--deep-0);
    --theirs: var(--deep-1);
    --third: var(--deep-2);
    border-color: #fff6d6;
    color: var(--ink);
    background: var(--gold-light);
    box-shadow: 0 0 0.7rem 2px #ffd970a6;
    text-shadow: none;
  }
  .due bdi {
    font-weight: 900;
  }
  .due::before {
    content: "";
    position: absolute;
    bottom: 100%;
    left: calc(50% - 0.55em);
    width: 1.1em;
    height: 0.6em;
    background: #fff6d6;
    clip-path: polygon(50% 0, 100% 100%, 0 100%);
  }
  .tags {
    z-index: 1;
    display: flex;
    gap: 2px;
    align-items: start;
    margin-top: -2px;
  }
</style>
