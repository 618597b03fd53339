<!-- @component /data: export, import, moving to another device, and erasing. -->
<script lang="ts">
  import Button from "../../parts/Button.svelte";
  import { router } from "../../router.svelte";
  import { download } from "../download";
  import Actions from "../parts/Actions.svelte";
  import Columns from "../parts/Columns.svelte";
  import Page from "../parts/Page.svelte";
  import Sheet from "../parts/Sheet.svelte";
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
