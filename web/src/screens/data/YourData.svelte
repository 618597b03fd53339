<!-- @component /data: passkeys and devices, export and import, and erasing. -->
<script lang="ts">
  import type { SignIns } from "../../api/protocol";
  import { Query } from "../../api/query.svelte";
  import { socket } from "../../api/socket.svelte";
  import Columns from "../../ui/page/Columns.svelte";
  import Page from "../../ui/page/Page.svelte";
  import Sheet from "../../ui/page/Sheet.svelte";
  import Trouble from "../../ui/page/Trouble.svelte";
  import DeleteEverything from "./account/DeleteEverything.svelte";
  import Devices from "./account/Devices.svelte";
  import Passkeys from "./account/Passkeys.svelte";
  import Done from "./Done.svelte";
  import Erase from "./Erase.svelte";
  import Export from "./Export.svelte";
  import Import from "./Import.svelte";
  import MoveDevice from "./MoveDevice.svelte";
  import { restartedFor } from "./restart";

  const signedOut = restartedFor("signed out");
  const query = new Query<SignIns>(() => "/account");
  const account = $derived(query.value);
  // The account's sheet comes first, and would push the other buttons from under a finger.
  let isReady = $state(false);
  $effect(() => {
    if (account || query.error || socket.status === "lost") isReady = true;
  });
  const onchange = () => query.refetch();
</script>

<Page title="Your data">
  {#if isReady}
    <Columns>
      {#snippet left()}
        <Sheet title="Keep your games safe">
          {#if signedOut}<Done>This device is signed out.</Done>{/if}
          {#if account}<Passkeys {account} {onchange} />{:else}<Trouble {query} />{/if}
        </Sheet>
        <Sheet title="Export your games"><Export /></Sheet>
        <Sheet title="Import a game"><Import /></Sheet>
      {/snippet}
      {#snippet right()}
        <Sheet title="Move to another device"><MoveDevice /></Sheet>
        {#if account}<Sheet title="Your devices"><Devices {account} {onchange} /></Sheet>{/if}
        <Sheet title="Erase your history"><Erase /></Sheet>
        <Sheet title="Leave for good"><DeleteEverything /></Sheet>
      {/snippet}
    </Columns>
  {/if}
</Page>
