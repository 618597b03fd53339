<!-- @component The folded choice of the next game against Quincy, and of how well he plays. -->
<script lang="ts">
  import LevelPicker from "../../dialogs/settings/LevelPicker.svelte";
  import { me } from "../../player/guest.svelte";
  import GameChooser from "../../ui/games/GameChooser.svelte";
  import { LEVELS } from "../../ui/words";
  import { quincy } from "../quincy/game.svelte";

  const resumes = $derived(`Play resumes your ${quincy.inMatch ? "match" : "game"}.`);
</script>

<GameChooser
  choice={me.settings.choice}
  more="Quincy on {LEVELS[me.settings.level]}"
  onchange={(choice) => me.change({ choice })}
>
  {#snippet before()}
    <div>
      <LevelPicker />
      {#if quincy.resumable}<p class="waits">{resumes} A new level waits for the next.</p>{/if}
    </div>
  {/snippet}
</GameChooser>
{#if quincy.resumable}<p class="resumes">{resumes}</p>{/if}

<style>
  div {
    margin-bottom: 0.7rem;
    text-align: center;
  }
  .waits {
    color: #8f2416;
    font-weight: 700;
  }
  .resumes {
    margin-top: 0.4rem;
    font-weight: 700;
    line-height: 1.1;
    text-align: center;
    text-shadow: 0 1px 2px #0009;
  }
</style>
