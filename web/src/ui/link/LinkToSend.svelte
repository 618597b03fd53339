<!-- @component A link to copy, share or scan, for a sheet of paper. -->
<script lang="ts">
  import type { Link } from "../../api/protocol";
  import Button from "../controls/Button.svelte";
  import Actions from "../page/Actions.svelte";
  import { isAtHome } from "./network";
  import QrCode from "./QrCode.svelte";
  import { copyLink, shareLink } from "./sharing";

  const { link, label, greeting }: { link: Link; label: string; greeting: string } = $props();

  let field = $state<HTMLInputElement>();
  let outcome = $state("");
</script>

<Actions>
  {#if !link.local}
    <Button
      tone="gold"
      icon="share"
      onclick={async () => (outcome = await shareLink(field!, greeting))}
    >
      Send the link
    </Button>
  {/if}
  <Button icon="link" onclick={async () => (outcome = await copyLink(field!))}>Copy link</Button>
</Actions>
<input
  class="field"
  readonly
  aria-label={label}
  value={link.url}
  bind:this={field}
  onfocus={() => field!.select()}
/>
<p class={{ done: outcome }} aria-live="polite">
  {#if outcome}{outcome}
  {:else if link.local}Wi-&NoBreak;Fi play is off, so this link works only on this computer.
  {:else if isAtHome(link.url)}They can scan this code too. They must be on your Wi-&NoBreak;Fi.
  {:else}Or let them scan this code with their phone’s camera.{/if}
</p>
{#if !link.local}<div><QrCode rows={link.qr} label="QR code of the link" /></div>{/if}

<style>
  input {
    font-size: max(16px, 0.9rem);
    font-weight: 600;
    text-overflow: ellipsis;
  }
  .done {
    color: var(--green);
    font-weight: 800;
  }
  div {
    justify-self: center;
    width: 10rem;
  }
</style>
