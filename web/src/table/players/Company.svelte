<!--
@component
In a game for three or four: the others from left to right, which is the order of play, and the
scoreboard. They lie in the room's grid.
-->
<script lang="ts">
  import { untrack } from "svelte";
  import { screen } from "../../ui/screen.svelte";
  import type { Seat } from "../seating";
  import Speech from "../text/Speech.svelte";
  import Chair from "./Chair.svelte";
  import type { CompanyProps } from "./company";
  import NamePlate from "./NamePlate.svelte";
  import Scoreboard from "./Scoreboard.svelte";

  const { seating, scores, deal, dealer, toMove, motion }: CompanyProps = $props();
  const { players, others } = $derived(seating);

  // There is room for one bubble, so the newest words have it.
  let speaker = $state<Seat | null>(null);
  let heard: string[] = [];
  $effect(() => {
    const words = players.map(({ says = "" }) => says);
    untrack(
      () =>
        (speaker = others.find((seat) => words[seat] && words[seat] !== heard[seat]) ?? speaker),
    );
    heard = words;
  });
  const speaking = $derived([speaker ?? others[0], ...others].find((seat) => players[seat].says));
  /** How far along the row a chair is, from 0 to 1. */
  const along = (seat: Seat) => others.indexOf(seat) / (others.length - 1);
</script>

<div class="scoreboard"><Scoreboard {seating} {scores} /></div>
<div class="chairs">
  {#each others as seat (seat)}
    {const due = $derived(toMove.includes(seat))}
    <div class={["place", { due }]} data-seat={seat} data-turn={due || undefined}>
      <div class="sitter">
        <Chair {seating} {seat} {deal} {motion} portrait={screen.shape !== "wide"} />
      </div>
      <NamePlate {seating} {seat} {due} deals={dealer === seat} />
    </div>
  {/each}
</div>
{#if speaking !== undefined}
  {const { name, says, seed } = $derived(players[speaking])}
  {const last = $derived(screen.shape === "wide" && along(speaking) === 1)}
  <div class={["speech", { visitor: seed, last }]} style:--along={along(speaking)}>
    <Speech
      who={name}
      text={says!}
      tail={screen.upright ? "down" : last ? "right" : "left"}
      signed={screen.shape === "low" ? seating.brief(speaking, 10) : ""}
    />
  </div>
{/if}

<style>
  .chairs {
    display: flex;
    justify-content: center;
    font-size: var(--plate-text);
  }
  .place {
    display: grid;
    flex: 0 1 var(--place);
    grid-template: minmax(0, 1fr) var(--hang) / 100%;
    min-width: 0;
    padding: 0 2px;
  }
  .sitter {
    container-type: size;
  }
  .due .sitter {
    background: radial-gradient(closest-side, #ffe9a3b3 55%, #ffe9a300);
  }
</style>
