<script lang="ts">
  import Button from "../../ui/controls/Button.svelte";
  import Dialog from "../../ui/dialog/Dialog.svelte";
  import { quincy } from "./game.svelte";

  const { onclose }: { onclose: () => void } = $props();

  function start(): void {
    quincy.startNew();
    onclose();
  }
</script>

<Dialog title="Start a new game?" width={31} {onclose}>
  <p>
    {quincy.underWay
      ? "This game is not finished. It will count as abandoned, and not as a loss."
      : "This game has just been decided, and its result will count."}
  </p>
  {#snippet actions()}
    <Button tone="gold" data-first onclick={onclose}>No, keep this one</Button>
    <Button tone="red" onclick={start}>Yes, start a new game</Button>
  {/snippet}
</Dialog>

<style>
  p {
    font-size: 1.1rem;
  }
</style>
