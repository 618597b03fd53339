<script lang="ts">
  import Button from "../../parts/Button.svelte";
  import Dialog from "../../parts/Dialog.svelte";
  import { entriesFor } from "../entries";

  const { onclose }: { onclose: () => void } = $props();
  const entries = $derived(entriesFor("menu"));
  const many = $derived(entries.length > 6);
</script>

<Dialog title="Menu" width={many ? 28 : 20} {onclose}>
  <div class={{ many }}>
    {#each entries as { label, run }, place (label)}
      <Button big data-first={place === 0 || undefined} onclick={() => (onclose(), run())}>
        {label}
      </Button>
    {/each}
  </div>
</Dialog>

<style>
  div {
    --button-text: 1.15rem;
    --button-pad: 0.3em;
    --button-height: min(3.1rem, 11dvh);
    display: grid;
    gap: 0.7rem;
  }
  .many {
    grid-template-columns: 1fr 1fr;
  }
</style>
