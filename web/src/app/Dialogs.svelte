<!-- @component The dialogs that any screen can open. -->
<script lang="ts">
  import Help from "../dialogs/guide/Help.svelte";
  import Rules from "../dialogs/guide/Rules.svelte";
  import Menu from "../dialogs/Menu.svelte";
  import Settings from "../dialogs/settings/Settings.svelte";
  import { me } from "../player/guest.svelte";
  import { ONLINE } from "../screens/online/address";
  import { online } from "../screens/online/table/game.svelte";
  import { quincy } from "../screens/quincy/game.svelte";
  import Restart from "../screens/quincy/Restart.svelte";
  import { entriesFor } from "../screens/title/entries";
  import Dialog from "../ui/dialog/Dialog.svelte";
  import { dialogs } from "../ui/dialog/open.svelte";
  import { variantOf } from "../ui/games/words";
  import { router } from "../ui/router.svelte";

  const onclose = () => dialogs.close();

  const playing = $derived.by(() => {
    const atQuincys = router.path === "/" && quincy.seated;
    const table = router.path === ONLINE ? online : atQuincys ? quincy : null;
    const snapshot = table?.gameState.snapshot;
    if (snapshot) return { variant: snapshot.variant, match: snapshot.view.match };
    return { variant: variantOf(me.settings.choice), match: me.settings.choice.match };
  });
</script>

{#if dialogs.current === "menu"}
  <Menu title="Menu" entries={entriesFor("menu")} {onclose} />
{:else if dialogs.current === "learn"}
  <Menu title="Learn" entries={entriesFor("learn")} {onclose} />
{:else if dialogs.current === "more"}
  <Menu title="More" entries={entriesFor("more")} {onclose} />
{:else if dialogs.current === "restart"}
  <Restart {onclose} />
{:else if dialogs.current === "settings"}
  <Settings inMatch={quincy.inMatch} {onclose} />
{:else if dialogs.current === "statistics"}
  {#await import("../dialogs/statistics/Statistics.svelte") then { default: Statistics }}
    <Statistics online={router.path === ONLINE} {onclose} />
  {:catch}
    <Dialog title="Statistics" {onclose}>
      <p role="alert">
        Your statistics could not be fetched. Please check the connection, and reload.
      </p>
    </Dialog>
  {/await}
{:else if dialogs.current === "rules"}
  <Rules {...playing} {onclose} />
{:else if dialogs.current === "help"}
  <Help {...playing} {onclose} />
{/if}
