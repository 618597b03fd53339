<!--
@component
In a game for three or four: the others from left to right, which is the order of play, and the
scoreboard. They lie in the room's grid.
-->
<script lang="ts">
  import { untrack } from "svelte";
  import { MediaQuery } from "svelte/reactivity";
  import type { Seat } from "../seating";
  import Speech from "../text/Speech.svelte";
  import Chair from "./Chair.svelte";
  import type { CompanyProps } from "./company";
  import NamePlate from "./NamePlate.svelte";
  import Scoreboard from "./Scoreboard.svelte";
  import Tag from "./Tag.svelte";

  const { seating, scores, deal, dealer, toMove, motion }: CompanyProps = $props();
  const { players, others } = $derived(seating);

  const phone = new MediaQuery("(max-width: 639px), (max-height: 519px)");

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
<div class={["chairs", { two: others.length === 2 }]}>
  {#each others as seat (seat)}
    {const due = $derived(toMove.includes(seat))}
    <div class={["place", { due }]} data-seat={seat} data-turn={due || undefined}>
      <div class="sitter"><Chair {seating} {seat} {deal} {motion} portrait={phone.current} /></div>
      <NamePlate {seating} {seat} {due} deals={dealer === seat} />
      {#if deal?.said_go.includes(seat)}
        <span class="said-go"><Tag kind="go"><span class="unseen">said</span> Go</Tag></span>
      {/if}
    </div>
  {/each}
</div>
{#if speaking !== undefined}
  {const { name, says, seed } = $derived(players[speaking])}
  <div
    class={["speech", { visitor: seed, two: others.length === 2, last: along(speaking) === 1 }]}
    style:--along={along(speaking)}
  >
    <Speech who={name} text={says!} />
  </div>
{/if}
