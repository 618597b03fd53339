<!-- @component The running tally over rematches, chalked on a small slate. -->
<script lang="ts">
  import { untrack } from "svelte";
  import type { Seating } from "../../../table/seating";

  const { tally, seating, over }: { tally: number[]; seating: Seating; over: boolean } = $props();

  // The server counts a win at once, which would give it away to a player still reading the show.
  const before = untrack(() => tally);
  const shown = $derived(over ? tally : before);
  const won = $derived(seating.sides.map((side) => shown[side]));
  const said = $derived(
    seating.sides.map((side, lane) => {
      const who = lane ? (seating.many ? seating.sideName(side) : "your opponent") : "you";
      return `${who} ${won[lane]}`;
    }),
  );
</script>

{#if won.some(Boolean)}
  <div class="slate" role="img" aria-label="Games won: {said.join(', ')}">
    <small>Games</small>
    <b class={{ three: won.length > 2 }}>
      {#each won as games, lane (lane)}{lane ? "–" : ""}<span class="lane-{lane}">
          {games}
        </span>{/each}
    </b>
  </div>
{/if}

<style>
  div {
    display: grid;
    flex: none;
    place-content: center;
    min-width: var(--touch);
    height: var(--touch);
    padding: 0 0.15rem;
    border: 2px solid var(--wood-light);
    border-radius: 0.4rem;
    box-shadow: 0 2px 4px #0006;
    line-height: 1.1;
    text-align: center;
    white-space: nowrap;
  }
  small {
    font-size: max(11px, 0.7rem);
  }
  b {
    font-size: 1.05rem;
    font-weight: 800;
  }
  .three {
    font-size: 0.85rem;
  }
  .lane-0 {
    color: #9ccaff;
  }
  .lane-1 {
    color: #ffa898;
  }
  .lane-2 {
    color: #b5e3a5;
  }
</style>
