<!-- @component Asks before Leave gives a game away. -->
<script lang="ts">
  import Button from "../../../ui/controls/Button.svelte";
  import Dialog from "../../../ui/dialog/Dialog.svelte";
  import { online } from "./game.svelte";

  const stay = () => (online.confirming = false);
</script>

<Dialog title={online.begun ? "Give up this game?" : "Leave the table?"} width={26} onclose={stay}>
  {#if online.begun}
    <p>If you leave now, you forfeit the game and {online.opponent} wins.</p>
  {:else}
    <p>The game begins once you have both cut. If you leave before then, it does not count.</p>
  {/if}
  {#snippet actions()}
    <Button tone="gold" data-first onclick={stay}>Keep playing</Button>
    <Button tone="red" icon="leave" onclick={() => online.leave()}>Leave</Button>
  {/snippet}
</Dialog>

<style>
  p {
    font-size: 1.1rem;
    overflow-wrap: anywhere;
  }
</style>
