<!-- @component The club's link and QR code. An organiser can replace them. -->
<script lang="ts">
  import { Attempt } from "../../../api/attempt.svelte";
  import { request } from "../../../api/http";
  import type { Link } from "../../../api/protocol";
  import Button from "../../../ui/controls/Button.svelte";
  import Dialog from "../../../ui/dialog/Dialog.svelte";
  import LinkToSend from "../../../ui/link/LinkToSend.svelte";
  import FormDialog from "../parts/FormDialog.svelte";
  import { liveQuery, type Visit } from "../visit.svelte";

  const { visit, name, onclose }: { visit: Visit; name: string; onclose: () => void } = $props();

  const link = liveQuery<Link>(
    () => visit,
    () => "/link",
  );
  const attempt = new Attempt();
  let replacing = $state(false);

  const replace = () =>
    attempt.make(() => request("POST", `${visit.path}/link`).then(() => link.reset()));
</script>

<Dialog title="Club link" width={28} {onclose}>
  <div>
    <p>Anyone with this link can see the club, and join it.</p>
    {#if link.value}
      <LinkToSend link={link.value} label="Club link" greeting="Join {name} at cribbage." />
    {:else}
      <p role="status">{link.error || "Fetching the link…"}</p>
    {/if}
    {#if visit.isOrganiser}<Button onclick={() => (replacing = true)}>Make a new link</Button>{/if}
  </div>
</Dialog>

{#if replacing}
  <FormDialog
    title="A new link?"
    action="Replace it"
    tone="red"
    {attempt}
    onsubmit={replace}
    onclose={() => (replacing = false)}
  >
    <p>The old link and its QR code will stop working. Those who have joined stay members.</p>
  </FormDialog>
{/if}

<style>
  div {
    display: grid;
    grid-template-columns: 100%;
    gap: 0.7rem;
  }
</style>
