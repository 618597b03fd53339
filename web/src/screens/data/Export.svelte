<script lang="ts">
  import { onDestroy } from "svelte";
  import Button from "../../ui/controls/Button.svelte";
  import { doubleTap } from "../../ui/doubleTap.svelte";
  import { download } from "../../ui/download";
  import Actions from "../../ui/page/Actions.svelte";
  import { router } from "../../ui/router.svelte";
  import Done from "./Done.svelte";
  import { exporting } from "./exporting.svelte";
  import Progress from "./Progress.svelte";

  const busy = $derived(!!exporting.stage || doubleTap.blocks("export"));

  function start(): void {
    doubleTap.guard("export");
    void exporting.start();
  }

  onDestroy(() => exporting.dismiss());
</script>

<p>Save all your finished games in one file. To save just one, open its review.</p>
<Actions>
  <Button {busy} onclick={start}>Export all games</Button>
  <Button onclick={() => router.go("/games")}>Choose one</Button>
</Actions>
{#if exporting.stage}<Progress stage={exporting.stage} />{/if}
{#if exporting.said}<Done>{exporting.said}</Done>{/if}
{#if exporting.trouble}<p class="trouble" role="alert">{exporting.trouble}</p>{/if}
{#if exporting.file}
  <!-- A browser may refuse a download that comes long after the tap. -->
  <Actions><Button onclick={() => download(exporting.file!)}>Save it again</Button></Actions>
{/if}
