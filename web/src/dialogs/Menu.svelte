<script lang="ts" module>
  export interface MenuEntry {
    label: string;
    icon?: IconName;
    run: () => void;
  }
</script>

<script lang="ts">
  import type { IconName } from "../art/Icon.svelte";
  import Button from "../ui/controls/Button.svelte";
  import Dialog from "../ui/dialog/Dialog.svelte";

  const { title, entries, onclose }: { title: string; entries: MenuEntry[]; onclose: () => void } =
    $props();
  const many = $derived(entries.length > 6);
</script>

<Dialog {title} width={many ? 28 : 20} {onclose}>
  <div class={{ many }}>
    {#each entries as { label, icon, run }, place (label)}
      <Button big {icon} data-first={place === 0 || undefined} onclick={() => (onclose(), run())}>
        {label}
      </Button>
    {/each}
  </div>
</Dialog>

<style>
  div {
    --button-text: min(1.15rem, 4.2vw);
    --button-pad: 0.5em;
    --button-height: min(3.1rem, 11dvh);
    display: grid;
    gap: 0.7rem;
  }
  div > :global(button) {
    justify-content: start;
    white-space: nowrap;
  }
  div :global(.icon) {
    color: #8f2416;
  }
  .many {
    grid-template-columns: 1fr 1fr;
  }
</style>
