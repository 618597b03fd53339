<!-- @component How well Quincy plays, for a cream ground. -->
<script lang="ts">
  import { me } from "../connection/guest.svelte";
  import Choice from "../parts/Choice.svelte";
  import { LEVELS } from "../parts/words";

  const MANNERS = {
    easy: "Plays like a beginner, and misses things.",
    medium: "Plays a sound game, but walks into traps.",
    hard: "Plays like a club regular, with few slips.",
    master: "Plays every card for the best chance to win.",
  };
</script>

<div>
  <Choice
    label="Quincy’s level"
    options={LEVELS}
    value={me.settings.level}
    onchange={(level) => me.change({ level })}
  />
  <p aria-live="polite">{MANNERS[me.settings.level]}</p>
  <p class="fair">The deal is the same at every level.</p>
</div>

<style>
  p {
    margin-top: 0.35rem;
    font-size: min(0.95rem, 4vw);
    font-weight: 600;
    line-height: 1.25;
  }
  .fair {
    margin-top: 0;
    color: var(--ink-soft);
    font-weight: 500;
  }
</style>
