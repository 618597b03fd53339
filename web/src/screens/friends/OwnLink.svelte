<!-- @component The link by which others ask to be this player's friend. -->
<script lang="ts">
  import { onMount } from "svelte";
  import { Attempt } from "../../api/attempt.svelte";
  import { request } from "../../api/http";
  import type { Link } from "../../api/protocol";
  import Button from "../../ui/controls/Button.svelte";
  import Dialog from "../../ui/dialog/Dialog.svelte";
  import LinkToSend from "../../ui/link/LinkToSend.svelte";
  import Failure from "../../ui/page/Failure.svelte";
  import NameOffer from "../online/NameOffer.svelte";

  const { onclose }: { onclose: () => void } = $props();

  let link = $state.raw<Link | null>(null);
  let replaced = $state(false);
  const attempt = new Attempt();

  function fetchLink(fresh: boolean): void {
    void attempt.make(async () => {
      link = await request<Link>("POST", `/friend-links?fresh=${fresh}`);
      replaced = fresh;
    });
  }
  onMount(() => fetchLink(false));
</script>

<Dialog title="Add a friend" width={28} {onclose}>
  <div>
    <p>Send them this link. When they have used it, you are asked to agree.</p>
    <NameOffer />
    {#if link}
      <LinkToSend {link} label="Friend link" greeting="Be my friend at cribbage." />
    {/if}
    <Failure {attempt} />
    {#if link || attempt.failure}
      <Button busy={attempt.busy} onclick={() => fetchLink(!!link)}>
        {link ? "Make a new link" : "Try again"}
      </Button>
    {/if}
    <p aria-live="polite">{replaced ? "The old link no longer works." : ""}</p>
  </div>
</Dialog>

<style>
  div {
    display: grid;
    grid-template-columns: 100%;
    gap: 0.7rem;
  }
</style>
