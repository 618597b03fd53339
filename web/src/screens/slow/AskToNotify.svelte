<!-- @component Asked once, when the player has moved and must wait for someone else. -->
<script lang="ts">
  import { notices } from "../../player/notices.svelte";
  import { push } from "../../player/push.svelte";
  import Button from "../../ui/controls/Button.svelte";
  import Dialog from "../../ui/dialog/Dialog.svelte";
  import { earlyTaps } from "../online/earlyTaps.svelte";

  /** It is asked again another time. */
  const { onclose }: { onclose: () => void } = $props();

  const taps = earlyTaps();
  const busy = $derived(push.busy || taps.ignored);

  async function accept(): Promise<void> {
    await push.turnOn();
    if (!push.trouble) return;
    notices.warn(push.trouble);
    onclose();
  }
</script>

<Dialog title="Shall we tell you?" width={26} onclose={() => taps.ignored || push.turnOff()}>
  <p>This device can tell you when it is your turn, even with the game closed.</p>
  <p>Your browser will ask too: choose <b>Allow</b>. Settings can change it later.</p>
  {#snippet actions()}
    <Button tone="gold" data-first {busy} onclick={accept}>Yes, tell me</Button>
    <Button busy={taps.ignored} onclick={() => push.turnOff()}>No</Button>
  {/snippet}
</Dialog>

<style>
  p:first-child {
    margin-bottom: 0.5rem;
    font-size: 1.1rem;
  }
</style>
