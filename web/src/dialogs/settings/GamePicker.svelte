<!-- @component The next game against the computer, which is remembered. -->
<script lang="ts">
  import { me } from "../../player/guest.svelte";
  import GameChooser from "../../ui/games/GameChooser.svelte";
</script>

<GameChooser choice={me.settings.choice} onchange={(choice) => me.change({ choice })} />
