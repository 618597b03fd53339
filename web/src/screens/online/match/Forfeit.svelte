<!-- @component Asks before Leave gives a game away. -->
<script lang="ts">
  import Button from "../../../ui/controls/Button.svelte";
  import Dialog from "../../../ui/dialog/Dialog.svelte";
  import { match } from "./match.svelte";

  const stay = () => (match.confirming = false);
</script>

<Dialog title="Give up this game?" width={26} onclose={stay}>
  <p>If you leave now, you forfeit the game and {match.opponent} wins.</p>
  {#snippet actions()}
    <Button tone="gold" data-first onclick={stay}>Keep playing</Button>
    <Button tone="red" icon="leave" onclick={() => match.leave()}>Leave</Button>
  {/snippet}
</Dialog>

<style>
  p {
    font-size: 1.1rem;
    overflow-wrap: anywhere;
  }
</style>
