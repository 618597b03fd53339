<!-- @component The dialogs that any screen can open. -->
<script lang="ts">
  import Help from "../dialogs/guide/Help.svelte";
  import Rules from "../dialogs/guide/Rules.svelte";
  import Menu from "../dialogs/Menu.svelte";
  import Settings from "../dialogs/settings/Settings.svelte";
  import Statistics from "../dialogs/statistics/Statistics.svelte";
  import Restart from "../screens/quincy/Restart.svelte";
  import { entriesFor } from "../screens/title/entries";
  import { dialogs } from "../ui/dialog/open.svelte";

  const DIALOGS = {
    restart: Restart,
    settings: Settings,
    statistics: Statistics,
    rules: Rules,
    help: Help,
  };
  const Open = $derived(dialogs.current && dialogs.current !== "menu" && DIALOGS[dialogs.current]);
  const onclose = () => dialogs.close();
</script>

{#if dialogs.current === "menu"}
  <Menu entries={entriesFor("menu")} {onclose} />
{:else if Open}
  <Open {onclose} />
{/if}
