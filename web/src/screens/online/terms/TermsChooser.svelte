<!-- @component The folded choice of what to challenge or invite others to. -->
<script lang="ts">
  import Switch from "../../../ui/controls/Switch.svelte";
  import GameChooser from "../../../ui/games/GameChooser.svelte";
  import { chosen } from "./chosen.svelte";
  import { canBeRated, isForTwo, optionsName } from "./terms";

  const { terms } = $derived(chosen);
</script>

<GameChooser choice={terms} more={optionsName(terms)} onchange={(game) => chosen.change(game)}>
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
    <Switch
      label="Rated"
      about="The result changes your rating. Only for one game of six-card to 121 that the table counts."
      on={terms.rated}
      disabled={!canBeRated(terms)}
      onchange={(rated) => chosen.change({ rated })}
    />
  {/if}
</GameChooser>
