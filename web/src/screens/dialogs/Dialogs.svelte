<!-- @component The dialogs that any screen can open. -->
<script lang="ts">
  import type { Component } from "svelte";
  import Help from "../guide/Help.svelte";
  import Rules from "../guide/Rules.svelte";
  import Statistics from "../statistics/Statistics.svelte";
  import Menu from "./Menu.svelte";
  import { dialogs, type DialogName } from "./open.svelte";
  import Restart from "./Restart.svelte";
  import Settings from "./Settings.svelte";

  const DIALOGS: Record<DialogName, Component<{ onclose: () => void }>> = {
    menu: Menu,
    restart: Restart,
    settings: Settings,
    statistics: Statistics,
    rules: Rules,
    help: Help,
  };
  const Open = $derived(dialogs.current && DIALOGS[dialogs.current]);
</script>

{#if Open}<Open onclose={() => dialogs.close()} />{/if}
