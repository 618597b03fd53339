<!-- @component /data: export, import, moving to another device, and erasing. -->
<script lang="ts">
  import Columns from "../../ui/page/Columns.svelte";
  import Page from "../../ui/page/Page.svelte";
  import Sheet from "../../ui/page/Sheet.svelte";
  import Erase from "./Erase.svelte";
  import Export from "./Export.svelte";
  import Import from "./Import.svelte";
  import MoveDevice from "./MoveDevice.svelte";
</script>

<Page title="Your data">
  <Columns>
    {#snippet left()}
      <Sheet title="Export your games"><Export /></Sheet>
      <Sheet title="Import a game"><Import /></Sheet>
    {/snippet}
    {#snippet right()}
      <Sheet title="Move to another device"><MoveDevice /></Sheet>
      <Sheet title="Erase your history"><Erase /></Sheet>
    {/snippet}
  </Columns>
</Page>
