<!-- @component The running tally over rematches, chalked on a small slate. -->
<script lang="ts">
  import { untrack } from "svelte";
  import { other, type Seat } from "../../../table/state/steps";

  const { tally, seat, over }: { tally: [number, number]; seat: Seat; over: boolean } = $props();

  // The server counts a win at once, which would give it away to a player still reading the show.
  const before = untrack(() => tally);
  const shown = $derived(over ? tally : before);
  const [mine, theirs] = $derived([shown[seat], shown[other(seat)]]);
</script>

{#if mine + theirs}
  <div class="slate" role="img" aria-label="Games won: you {mine}, your opponent {theirs}">
    <small>Games</small>
    <b><span class="mine">{mine}</span>–<span class="theirs">{theirs}</span></b>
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
  .mine {
    color: #9ccaff;
  }
  .theirs {
    color: #ffa898;
  }
</style>
