<script lang="ts">
  import GamePicker from "../../dialogs/settings/GamePicker.svelte";
  import Button from "../../ui/controls/Button.svelte";
  import Dialog from "../../ui/dialog/Dialog.svelte";
  import { quincy } from "./game.svelte";

  const { onclose }: { onclose: () => void } = $props();

  const fate = $derived.by(() => {
    if (quincy.underWay)
      return "This game is not finished. It will count as abandoned, and not as a loss.";
    const read = quincy.gameState.view?.phase === "over";
    return read && quincy.inMatch
      ? ""
      : "This game has just been decided, and its result will count.";
  });

  function start(): void {
    quincy.startNew();
    onclose();
  }
</script>

<Dialog title="Start a new game?" width={31} {onclose}>
  <p>
    {fate}
    {#if quincy.inMatch}The match will end here. Its finished games still count.{/if}
  </p>
  <h3>The new game</h3>
  <GamePicker />
  {#snippet actions()}
    <Button tone="gold" data-first onclick={onclose}>No, keep this one</Button>
    <Button tone="red" onclick={start}>Yes, start a new game</Button>
  {/snippet}
</Dialog>

<style>
  p {
    font-size: 1.1rem;
  }
  h3 {
    margin: 0.8rem 0 0.3rem;
    font-size: 1.1rem;
    font-weight: 800;
  }
</style>
