<!-- @component Asks before something that cannot be undone. The safe answer comes first. -->
<script lang="ts">
  import type { Snippet } from "svelte";
  import type { IconName } from "../../art/Icon.svelte";
  import Button from "../../ui/controls/Button.svelte";
  import Dialog from "../../ui/dialog/Dialog.svelte";

  interface Props {
    title: string;
    no: string;
    onno: () => void;
    /** Without it there is only the safe answer. */
    yes?: string;
    onyes?: () => void;
    icon?: IconName;
    busy?: boolean;
    children: Snippet;
  }
  const { title, no, onno, yes, onyes, icon, busy, children }: Props = $props();
</script>

<Dialog {title} width={26} onclose={() => busy || onno()}>
  <p>{@render children()}</p>
  {#snippet actions()}
    <Button tone="gold" data-first {busy} onclick={onno}>{no}</Button>
    {#if yes}<Button tone="red" {icon} {busy} onclick={onyes}>{yes}</Button>{/if}
  {/snippet}
</Dialog>

<style>
  p {
    font-size: 1.1rem;
    overflow-wrap: anywhere;
  }
</style>
