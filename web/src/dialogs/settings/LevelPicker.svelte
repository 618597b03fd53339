<!-- @component How well Quincy plays, for a cream ground. -->
<script lang="ts">
  import { me } from "../../player/guest.svelte";
  import Choice from "../../ui/controls/Choice.svelte";
  import { variantOf } from "../../ui/games/words";
  import { LEVELS } from "../../ui/words";

  const MANNERS = {
    easy: "A beginner, who misses things.",
    medium: "Steady, but he walks into traps.",
    hard: "A club regular, who seldom slips.",
    master: "His very best, on every card.",
  };
  const neighbours = $derived(variantOf(me.settings.choice).seats > 2);
</script>

<div>
  <Choice
    label="Quincy’s level"
    options={LEVELS}
    value={me.settings.level}
    onchange={(level) => me.change({ level })}
  />
  <p aria-live="polite">{MANNERS[me.settings.level]}</p>
  <p class="fair">
    {neighbours ? "His neighbours play the same." : "The same fair deal at every level."}
  </p>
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
