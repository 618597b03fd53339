<!-- @component /data: export, import, moving to another device, and erasing. -->
<script lang="ts">
  import { download } from "../../api/download";
  import Button from "../../ui/controls/Button.svelte";
  import Actions from "../../ui/page/Actions.svelte";
  import Columns from "../../ui/page/Columns.svelte";
  import Page from "../../ui/page/Page.svelte";
  import Sheet from "../../ui/page/Sheet.svelte";
  import { router } from "../../ui/router.svelte";
  import Erase from "./Erase.svelte";
  import Import from "./Import.svelte";
  import MoveDevice from "./MoveDevice.svelte";
</script>

<Page title="Your data">
  <Columns>
    {#snippet left()}
      <Sheet title="Export your games">
        <p>Save all your finished games in one file. To save just one, open its review.</p>
        <Actions>
          <Button onclick={() => download("/export")}>Export all games</Button>
          <Button onclick={() => router.go("/games")}>Choose one</Button>
        </Actions>
      </Sheet>
      <Sheet title="Import a game"><Import /></Sheet>
    {/snippet}
    {#snippet right()}
      <Sheet title="Move to another device"><MoveDevice /></Sheet>
      <Sheet title="Erase your history"><Erase /></Sheet>
    {/snippet}
  </Columns>
</Page>
