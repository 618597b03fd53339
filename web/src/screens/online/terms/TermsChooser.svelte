<!-- @component The folded choice of what to challenge or invite others to. -->
<script lang="ts">
  import Switch from "../../../ui/controls/Switch.svelte";
  import GameChooser from "../../../ui/games/GameChooser.svelte";
  import { chosen } from "./chosen.svelte";
  import { countingName, isForTwo } from "./terms";

  const { terms } = $derived(chosen);
</script>

<GameChooser choice={terms} more={countingName(terms)} onchange={(game) => chosen.change(game)}>
  {#if isForTwo(terms)}
    <Switch
      label="Own counting"
      about="You each count your own hands and cribs."
      on={terms.own_count}
      onchange={(own_count) => chosen.change({ own_count })}
    />
    <Switch
      label="Muggins"
      about="With own counting, the other player pegs whatever you miscount."
      on={terms.muggins}
      disabled={!terms.own_count}
      onchange={(muggins) => chosen.change({ muggins })}
    />
  {/if}
</GameChooser>
