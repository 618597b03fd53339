<!-- @component The dialogs that any screen can open. -->
<script lang="ts">
  import Help from "../dialogs/guide/Help.svelte";
  import Rules from "../dialogs/guide/Rules.svelte";
  import Menu from "../dialogs/Menu.svelte";
  import Settings from "../dialogs/settings/Settings.svelte";
  import Statistics from "../dialogs/statistics/Statistics.svelte";
  import { ONLINE } from "../screens/online/address";
  import Restart from "../screens/quincy/Restart.svelte";
  import { entriesFor } from "../screens/title/entries";
  import { dialogs } from "../ui/dialog/open.svelte";
  import { router } from "../ui/router.svelte";

  const onclose = () => dialogs.close();
</script>

{#if dialogs.current === "menu"}
  <Menu entries={entriesFor("menu")} {onclose} />
{:else if dialogs.current === "restart"}
  <Restart {onclose} />
{:else if dialogs.current === "settings"}
  <Settings {onclose} />
{:else if dialogs.current === "statistics"}
  <Statistics online={router.path === ONLINE} {onclose} />
{:else if dialogs.current === "rules"}
  <Rules {onclose} />
{:else if dialogs.current === "help"}
  <Help {onclose} />
{/if}
